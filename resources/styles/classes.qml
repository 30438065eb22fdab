<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="paletted" band="1" opacity="1" alphaBand="-1">
      <colorPalette>
        {% for code, colour, label in entries %}
        <paletteEntry value="{{ code }}" color="{{ colour[:7] }}" alpha="{{ (colour[7:] or 'ff') | int(base=16) }}" label="{{ label }}"/>
        {% endfor %}
      </colorPalette>
    </rasterrenderer>
  </pipe>
</qgis>
