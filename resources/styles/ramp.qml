<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1" classificationMin="{{ stops[0].value }}" classificationMax="{{ stops[-1].value }}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0" minimumValue="{{ stops[0].value }}" maximumValue="{{ stops[-1].value }}">
          {% for value, colour in stops %}
          <item value="{{ value }}" color="{{ colour }}" alpha="255" label="{{ value | number('.4g') }}"/>
          {% endfor %}
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
