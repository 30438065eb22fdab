<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1" classificationMin="{{ items[0][0] }}" classificationMax="{{ items[-1][0] }}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0" minimumValue="{{ items[0][0] }}" maximumValue="{{ items[-1][0] }}">
          {% for value, colour in items %}
          <item value="{{ value }}" color="{{ colour }}" alpha="255" label="{{ value | number('.4g') }}"/>
          {% endfor %}
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
