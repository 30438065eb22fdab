"""A methods section, written from the recorded settings, and the works that it rests on."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..core.language import tr
from .part import Part

REFERENCES = {
    "italy": "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility: "
    "Footprint Construction Decides the Verdict—May 2023 Emilia-Romagna Event.",
    "poland": "The Impact of Feature Selection on XGBoost Performance in Landslide Susceptibility "
    "Mapping Using an Extended Set of Features: A Case Study from Southern Poland.",
    "xgboost": "Chen and Guestrin (2016). XGBoost: A Scalable Tree Boosting System.",
    "jenks": "Fisher (1958). On Grouping for Maximum Homogeneity.",
    "shap": "Lundberg et al. (2020). From local explanations to global understanding with "
    "explainable AI for trees.",
    "ranks": "Demšar (2006). Statistical Comparisons of Classifiers over Multiple Data Sets.",
    "dependence": "Clifford, Richardson and Hémon (1989). Assessing the significance of the "
    "correlation between two spatial processes.",
    "applicability": "Meyer and Pebesma (2021). Predicting into unknown space? Estimating the area "
    "of applicability of spatial prediction models.",
}
STEPS = (
    "composite", "radar", "interpolation", "landcover", "sampling", "selection", "units", "types",
    "training", "comparison", "explanation", "classification", "calibration", "lifts", "robustness",
    "assessment", "applicability", "uncertainty", "exposure",
)  # fmt: skip
Cite = Callable[[str], str]


def methods(parts: Sequence[Part]) -> tuple[list[str], list[str]]:
    """Paragraphs in the order of the work, and the references in the order cited."""
    cited: list[str] = []

    def cite(key: str) -> str:
        cited.extend([key] * (key not in cited))
        return f"[{cited.index(key) + 1}]"

    paragraphs = [_paragraph(part, cite) for kind in STEPS for part in parts if part.kind == kind]
    return list(dict.fromkeys(paragraphs)), [REFERENCES[key] for key in cited]


def _paragraph(part: Part, cite: Cite) -> str:
    found, settings = part.found, part.record["provenance"]["settings"]
    match part.kind:
        case "sampling":
            return tr(
                "{positives:,} landslide cells of '{inventory}' and {negatives:,} stable cells "
                "were sampled from {ground}, inside {mapped_area} {cited}. Draws of the stable "
                "cells: {draws}.",
                cited=cite("italy"),
                **found,
            )
        case "training":
            return _training(found, settings, cite)
        case "units":
            text = tr(
                "The factors were summarised over {units:,} polygons, each labelled by whether it "
                "holds a landslide.",
                **found,
            )
            return f"{text} {_training(found['training'], settings, cite)}"
        case "types":
            return " ".join(
                f"{name}: {_training(own, settings, cite)}"
                for name, own in found["trainings"].items()
            )
        case "selection":
            return tr(
                "Factors were ranked by the method '{method}', and {count} were kept {cited}.",
                method=found["method"],
                count=len(found["kept"]),
                cited=cite("poland"),
            )
        case "comparison":
            return tr(
                "{count} combinations of learner, samples and factors were validated on shared "
                "folds, and compared by Friedman's and Nemenyi's tests {cited}.",
                count=len(found["trials"]),
                cited=cite("ranks"),
            )
        case "explanation":
            return tr(
                "The model was explained by the SHAP values ({method}) of {rows:,} samples "
                "{cited}.",
                cited=cite("shap"),
                **found,
            )
        case "classification":
            cited = (
                f" {cite('jenks')}"
                if settings.get("METHOD", "jenks") == "jenks" and not settings.get("BREAKS")
                else ""
            )
            return tr(
                "The map was divided into five classes by {method}{cited}, at {breaks}.",
                method=found["method"],
                cited=cited,
                breaks=", ".join(f"{each:.3g}" for each in found["breaks"]),
            )
        case "calibration":
            return tr(
                "Youden's threshold of change, {threshold:.3g}, was fitted on half of the "
                "{block_metres:,.0f} m blocks and tested on the others.",
                **found,
            )
        case "lifts":
            return _lifts(found, cite)
        case "robustness":
            return tr(
                "The lift of a change {threshold} was tried under other thresholds, masks and "
                "block sizes, and against terrain alone {cited}.",
                threshold=found["threshold"],
                cited=cite("italy"),
            )
        case "assessment":
            return tr(
                "The map was set against {landslides:,} landslides of '{inventory}', cell by cell.",
                **found,
            )
        case "applicability":
            return tr(
                "The area of applicability holds the cells with a dissimilarity index up to "
                "{threshold:.3f} {cited}.",
                cited=cite("applicability"),
                **found,
            )
        case "uncertainty":
            return tr(
                "The model was refitted {models} times, to {block_metres:,.0f} m blocks drawn "
                "with replacement.",
                **found,
            )
        case "exposure":
            return tr(
                "These were counted, measured or summed in each class: {assets}.",
                assets=", ".join(each["name"] for each in found["assets"]),
            )
    return found["verdict"]


def _training(found: dict, settings: dict, cite: Cite) -> str:
    boosted = settings.get("LEARNER") in ("xgboost", "auto")
    text = [
        tr(
            "The model ({learner}{cited}) was fitted to these factors: {factors}. Its settings "
            "are {settings}, and the seed {seed}.",
            learner=found["learner"],
            cited=f" {cite('xgboost')}" if boosted else "",
            factors=", ".join(found["importances"]),
            settings=", ".join(
                f"{name} {value}" for name, value in found["hyperparameters"].items()
            ),
            seed=settings.get("SEED"),
        )
    ]
    if found["settings_tried"] > 1:
        text.append(
            tr(
                "{settings_tried} settings were tried inside each training fold, and again for "
                "the final fit.",
                **found,
            )
        )
    if found["spatial"]:
        text.append(tr("Accuracy was measured on {layout}, and on as many random folds.", **found))
    if found["events"]:
        text.append(
            tr("Each of {count} events was also left out in turn.", count=len(found["events"]))
        )
    return " ".join(text)


def _lifts(found: dict, cite: Cite) -> str:
    first = found["footprints"][0]
    text = tr(
        "Against {footprints}, lift was taken as the share of disturbed cells in High + Very high, "
        "over that share of the observed ground {cited}.",
        footprints=", ".join(f"'{each['footprint']}'" for each in found["footprints"]),
        cited=cite("italy"),
    )
    if not (metres := (first["masked"] or first["raw"])["block_metres"]):
        return text
    return (
        text
        + " "
        + tr(
            "Its interval comes from {count} resamples of {metres:,.0f} m blocks, widened for "
            "their number and their correlation {cited}.",
            count=found["resamples"],
            metres=metres,
            cited=cite("dependence"),
        )
    )
