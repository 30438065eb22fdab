"""The sentences that tell a planner what a lift means."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.language import tr, tr_noop
from ..raster import quantities
from ..raster.source import Source
from .footprint_overlay import FootprintOverlay
from .measure import OUTCOMES, Lift
from .slope_baseline import SlopeBaseline

OUTCOME_SENTENCES = {
    "better": tr_noop("The map is better than chance against '{footprint}'."),
    "chance": tr_noop("The map cannot be told from chance against '{footprint}'."),
    "worse": tr_noop("The map is worse than chance against '{footprint}'."),
    "inconclusive": tr_noop("The test is inconclusive against '{footprint}': {doubt}."),
}
# By a map's basis: whether it was fitted to all the samples, is out of fold, or does not say.
CAVEATS = {
    "out_of_fold": tr_noop("Each place was mapped by a model that had not seen it."),
    "fitted": tr_noop(
        "If this footprint shows the event that the model was trained on, the test flatters the "
        "map. In that case, test the out-of-fold map instead."
    ),
    "": tr_noop(
        "If the map was made from the event that this footprint shows, the test flatters it."
    ),
}
GOOD_COVERAGE = 0.9  # users are told if a layer has data for less of the ground than this


def describe_lift(overlay: FootprintOverlay, footprint_name: str, comparison: str = "") -> str:
    """State the outcome, the two shares behind it, and whatever qualifies it.

    `comparison` is from `describe_baseline`, and follows the lift if there is one.
    """
    lift = overlay.deciding_lift
    sentences = [tr(OUTCOME_SENTENCES[lift.outcome], footprint=footprint_name, doubt=lift.doubt)]
    if lift.low is not None:
        sentences += [_describe_shares(overlay), _describe_ratio(lift), comparison]
    if lift.median_block_lift is not None:
        sentences.append(_describe_median_block(lift.median_block_lift, lift.outcome))
    if overlay.masked and overlay.raw.lift is not None:
        sentences.append(
            tr(
                "On all observed ground, and not just the tested slopes, the lift is {lift:.2f} "
                "({outcome}).",
                lift=overlay.raw.lift,
                outcome=tr(OUTCOMES[overlay.raw.outcome]),
            )
        )
    if lift.coverage < GOOD_COVERAGE:
        sentences.append(tr("Only {share:.0%} of the ground was observed.", share=lift.coverage))
    return " ".join(filter(None, sentences))


def describe_basis(classes: Source) -> str:
    """Say whether the map may have been made from the very event that it is tested on."""
    return tr(CAVEATS.get(classes.bands[0].basis, CAVEATS[""]))


def describe_baseline(baseline: SlopeBaseline | None) -> str:
    """Compare the map with slope alone, or say how to get that comparison."""
    if baseline is None or baseline.gain is None:
        return tr("Slope alone was not scored; for that, give a factor stack with a slope.")
    return tr(
        "For comparison, an equal area of the steepest ground holds {capture:.1%}, so slope alone "
        "has a lift of {lift:.2f}. The map's lift differs from that by {value:+.2f} (95% interval "
        "{low:+.2f} to {high:+.2f}).",
        capture=baseline.capture,
        lift=baseline.lift,
        **vars(baseline.gain),
    )


def describe_agreement(lifts: Sequence[Lift]) -> str:
    """Say against how many of several footprints the map passed."""
    return tr(
        "The map is better than chance against {better} of the {count} footprints.",
        better=sum(lift.outcome == "better" for lift in lifts),
        count=len(lifts),
    )


def _describe_shares(overlay: FootprintOverlay) -> str:
    if overlay.footprint.bands[0].quantity == quantities.LANDSLIDES:
        template = tr_noop(
            "High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of "
            "the mapped landslide area."
        )
    else:
        template = tr_noop(
            "High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of "
            "the disturbed area."
        )
    return tr(
        template,
        ground=tr("tested slopes") if overlay.masked else tr("observed ground"),
        base_rate=overlay.deciding_lift.base_rate,
        capture=overlay.deciding_lift.capture,
    )


def _describe_ratio(lift: Lift) -> str:
    return tr(
        "The second share divided by the first gives a lift of {lift:.2f} (95% interval {low:.2f} "
        "to {high:.2f}); a map drawn at random would get 1.",
        lift=lift.lift,
        low=lift.low,
        high=lift.high,
    )


def _describe_median_block(median: float, outcome: str) -> str:
    if outcome == "better" and median <= 1:
        return tr(
            "But when the area is cut into blocks, the median block has a lift of {lift:.2f}, so "
            "in most places the map does no better than chance.",
            lift=median,
        )
    return tr(
        "When the area is cut into blocks, the median block has a lift of {lift:.2f}.", lift=median
    )
