"""How output layers are named, ordered and styled when QGIS loads them after a run."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingContext, QgsProcessingOutputLayerDefinition, QgsProcessingUtils

from ...lsm_plugin.raster import quantities
from ...lsm_plugin.raster.file import open_raster
from ...lsm_plugin.raster.lineage import lineage_of
from ..gui.layer_styles import Style, Styler
from .arguments import Arguments


def load_vector_on_completion(arguments: Arguments, name: str, address: str) -> None:
    """Have QGIS load a vector file that the plugin writes itself, if the user asked for that."""
    value = arguments.values.get(name)
    if isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
        title = value.destinationName or arguments.definition(name).description()
        details = QgsProcessingContext.LayerDetails(
            title, value.destinationProject, name, QgsProcessingUtils.LayerHint.Vector
        )
        arguments.context.addLayerToLoadOnCompletion(address, details)


def style_on_load(context: QgsProcessingContext, address: str, style: Style) -> None:
    """Have the style applied to the layer at `address`, if QGIS is going to load it."""
    if context.willLoadLayerOnCompletion(address):
        context.layerToLoadOnCompletionDetails(address).setPostProcessor(Styler(style))


def name_and_order_raster(arguments: Arguments, name: str, address: str, staged: Path) -> None:
    """Put classes above their map, and name a layer after its band where that says more.

    Otherwise every distance would load as 'Distance', and a scenario would load unmarked. A name
    that the user chose is kept.
    """
    if not arguments.context.willLoadLayerOnCompletion(address):
        return
    details = arguments.context.layerToLoadOnCompletionDetails(address)
    raster = open_raster(staged)
    band = raster.bands[0]
    details.layerSortKey = int(band.quantity == quantities.CLASSES)
    has_default_name = details.name == arguments.definition(name).description()
    if len(raster.bands) > 1 or not has_default_name:
        return
    if band.quantity.names_layer or lineage_of(raster).subject.scenario:
        details.name = band.name
