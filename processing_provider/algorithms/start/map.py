from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ....lsm_plugin.factors.terrain_catalogue import expand_terrain_options
from ...framework import learner_parameters, shared
from ...framework import parameters as p
from ...framework.base import Algorithm
from ...framework.dem_input import dem_parameter, read_heights
from ...framework.factor_kinds import amounts_and_directions

if TYPE_CHECKING:
    from ...framework.run import Run


class Map(Algorithm):
    """Goes from a DEM and a landslide inventory to a classified map and a verdict on it.

    It derives terrain factors, adds your other layers, draws samples, trains a model under spatial
    cross-validation, maps the area and divides the map into five classes by Jenks breaks. It then
    tests the out-of-fold map, on which each place is predicted by a model that was not trained
    there. The test uses the inventory and any independent footprints, and compares the map with one
    of slope alone. Read the report before you use the map.

    Each step is also an algorithm of its own, with more settings. For data to try it on, run
    'Simulated sample region'.
    """

    title = "Map landslide susceptibility"
    keywords = "hazard, xgboost, machine learning, one step"

    def declare(self) -> Iterator[Any]:
        yield dem_parameter("The map covers it, in its CRS.")
        yield shared.inventory()
        other_help = "Such as NDVI from before the landslides."
        yield p.layers("LAYERS", "Other factors", other_help, p.ANY_LAYER)
        coded_help = "Such as geology and land cover: polygons, or rasters of class codes."
        yield p.layers("CATEGORICAL", "Class layers", coded_help, p.ANY_LAYER)
        fields_help = (
            "Comma-separated. Each polygon layer uses the first of these that it has, or else the "
            "field that it is styled by."
        )
        yield p.name_picker(
            "CLASS_FIELDS",
            "Class fields of the polygon layers",
            fields_help,
            "fields",
            "CATEGORICAL",
            "LAYERS",
        )
        yield shared.triggers()
        yield p.layers("DISTANCE_TO", "Distance to", "Such as roads, rivers or faults.", p.GEOMETRY)
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield shared.event_date()
        footprints_help = "From 'Disturbance footprint', or landslides of a later event."
        yield p.layers("FOOTPRINTS", "Independent footprints", footprints_help, p.ANY_LAYER)
        exclude_help = "Class names or codes, comma-separated, such as water and cropland."
        yield p.name_picker(
            "EXCLUDE",
            "Land cover to leave out of the footprint test",
            exclude_help,
            "classes",
            "CATEGORICAL",
            "LAYERS",
        )
        yield shared.event_field("INVENTORY")
        yield from learner_parameters.learner("auto")
        yield from p.advanced(
            *amounts_and_directions(),
            shared.cell_size("By default the DEM's, but no finer than 10 m."),
            shared.terrain_factors(["extended"]),
            shared.height_unit(),
            shared.stream_area(),
            shared.landcover(),
            *shared.folds(),
            shared.admit(),
            shared.seed(),
        )
        yield p.raster_out("SUSCEPTIBILITY", "Susceptibility", "by default")
        yield p.raster_out("CLASSES", "Susceptibility classes", "by default")
        yield p.file_out("MODEL", "Model", p.MODEL_FILES, "by default")
        yield from p.report_outputs(results="by default")
        yield p.raster_out("OUT_OF_FOLD", "Out-of-fold susceptibility", "on request")
        yield shared.uniform_rain()
        yield p.raster_out("STACK", "Factor stack", "on request")
        yield p.features_out("SAMPLES", "Samples", p.POINTS, "on request")
        yield p.number_out("AUC_SPATIAL", "AUC by spatial blocks")
        yield shared.auc_slope()
        yield p.number_out("AUC_EVENTS", "AUC on events left out")
        yield p.number_out("LIFT", "Lift of the out-of-fold map")
        yield p.text_out("VERDICT", "better, chance, worse or inconclusive")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.distance import distance_to_features
        from ....lsm_plugin.factors.terrain import TerrainSettings, terrain_grid
        from ....lsm_plugin.raster.file import open_raster
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.settings import SampleSettings
        from ....lsm_plugin.workflows.study import StudyFiles, StudyInputs, run_study, study_terrain
        from ...framework.factor_layers import FACTOR_LISTS, read_factor_layers
        from ...framework.settings import train_settings
        from ...framework.vector_outputs import write_sample_points

        job, training = run.job, train_settings(run)
        if not training.folds.count:
            raise InputError("The verdict on the map needs folds. Give 2 or more.")
        sampling = SampleSettings(
            event=training.event, event_field=run.text("EVENT_FIELD"), seed=training.recipe.seed
        )
        heights = read_heights(run)
        requested = TerrainSettings(
            factors=expand_terrain_options(run.choices("FACTORS")),
            cell_size=run.number("CELL_SIZE"),
            stream_km2=run.number("STREAM_AREA"),
        )
        terrain = study_terrain(heights, requested, job)
        grid = terrain_grid(heights, terrain.cell_size)
        user_factors = read_factor_layers(
            run, grid, class_fields=run.text("CLASS_FIELDS"), heights=heights
        )
        distances = [
            distance_to_features(run.features_of(layer, grid), grid, job.quiet)
            for layer in run.layers("DISTANCE_TO")
        ]
        inputs = StudyInputs(
            heights=heights,
            terrain=terrain,
            factors=[*user_factors, *distances],
            inventory=run.features("INVENTORY", grid, attributes=True),
            area=run.optional_features("AREA", grid),
            footprints=run.rasters_or_features("FOOTPRINTS", grid),
            exclude=run.text("EXCLUDE"),
            landcover=run.text("LANDCOVER"),
        )
        run.refuse_testing_on_factors((*FACTOR_LISTS, "DISTANCE_TO"), "FOOTPRINTS")
        files = StudyFiles(
            stack=run.out.path("STACK"),
            model=run.out.path("MODEL"),
            susceptibility=run.out.path("SUSCEPTIBILITY"),
            classes=run.out.path("CLASSES"),
            out_of_fold=run.out.path("OUT_OF_FOLD"),
            out_of_fold_classes=run.out.scratch() / "classes.tif",
            uniform_rain=run.out.optional_path("UNIFORM_RAIN"),
        )
        study = run_study(inputs, files, sampling, training, job)
        has_elevation = "elevation" in terrain.factors
        relief = (
            open_raster(files.stack).select_named_bands("elevation") if has_elevation else heights
        )
        run.out.write_findings(Result(study, study.subject), study.sample, relief)
        write_sample_points(
            run.out,
            "SAMPLES",
            study.sample,
            layer=inputs.inventory,
            carried=run.fields("INVENTORY"),
        )
        test = (study.against_footprints or study.against_inventory).footprints[0].deciding_lift
        spatial = study.training.spatial
        return {
            "AUC_SPATIAL": spatial and spatial["auc"].mean,
            "AUC_SLOPE": study.training.auc_slope,
            "AUC_EVENTS": study.training.auc_events,
            "LIFT": test.lift,
            "VERDICT": test.outcome,
        }

    def preprocessParameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        # A script that names no destination still gets the main results.
        main = ("SUSCEPTIBILITY", "CLASSES", "MODEL", "REPORT")
        return dict.fromkeys(main, "TEMPORARY_OUTPUT") | parameters
