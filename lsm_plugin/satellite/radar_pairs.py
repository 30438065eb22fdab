"""Choosing which radar images from before and after an event to compare."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..core.errors import InputError
from ..core.job import Job
from ..core.period import Period
from .hyp3 import RadarImage

SECONDS_PER_DAY = 86_400
SAME_TRACK_SECONDS = 240  # the 175 tracks' times of day lie 494 s apart
MAX_GAP_DAYS = 48


@dataclass(frozen=True, kw_only=True)
class ImagePair:
    """Images of one track and channel, from either side of an event.

    A side has several images if neighbouring frames of one day were given.
    """

    before: list[RadarImage]
    after: list[RadarImage]
    """For coherence, those whose two acquisitions span the event."""
    track_seconds: float
    """The track's time of day, after midnight UTC."""
    layover_paths: list[str]
    """All of the track's maps of layover and shadow."""

    @property
    def is_coherence(self) -> bool:
        return self.before[0].is_coherence

    @property
    def track_time(self) -> str:
        """The track's time of day as '17:14', in UTC."""
        hours, minutes = divmod(int(self.track_seconds // 60), 60)
        return f"{hours:02}:{minutes:02}"


def pair_images(images: Sequence[RadarImage], event: Period, job: Job) -> list[ImagePair]:
    """Pair the images nearest to the event, for each track and channel, and warn of the rest.

    Raises
    ------
    InputError
        If there is no image, or no two can be compared.
    """
    if not images:
        raise InputError(
            "No Sentinel-1 product of ASF HyP3 was found. Give the ZIPs, or their folder, with the "
            "file names that HyP3 gave them."
        )
    pairs = []
    for track in _group_by_track(images):
        layover_paths = sorted({image.layover_path for image in track if image.layover_path})
        for channel in sorted({image.channel for image in track}):
            candidates = [image for image in track if image.channel == channel]
            before, after = _nearest_to_event(candidates, event, job)
            _warn_of_unused(candidates, before + after, job)
            if before:
                pairs.append(
                    ImagePair(
                        before=before,
                        after=after,
                        track_seconds=track[0].seconds,
                        layover_paths=layover_paths,
                    )
                )
    if not pairs:
        raise InputError(
            "Of the {count} radar images, no two of one track lie on either side of {event}. Check "
            "the date, and order both dates from the same path and direction.",
            count=len(images),
            event=event,
        )
    for pair in pairs:
        if not pair.layover_paths:
            job.warn(
                "The track of {time} UTC has no layover and shadow map, so such slopes are not "
                "masked. Add an RTC product of that track.",
                time=pair.track_time,
            )
    return pairs


def _group_by_track(images: Iterable[RadarImage]) -> list[list[RadarImage]]:
    """Images from different tracks see a slope from different angles, and cannot be compared."""
    tracks: list[list[RadarImage]] = []
    for image in sorted(images, key=lambda image: image.seconds):
        for track in tracks:
            apart = image.seconds - track[0].seconds
            if min(apart, abs(SECONDS_PER_DAY - apart)) < SAME_TRACK_SECONDS:
                track.append(image)
                break
        else:
            tracks.append([image])
    return tracks


def _nearest_to_event(
    images: Sequence[RadarImage], event: Period, job: Job
) -> tuple[list[RadarImage], list[RadarImage]]:
    """The last images that end before the event, and the first that end after it; or neither."""
    before = [image for image in images if image.last_day < event.first]
    after = [image for image in images if image.last_day > event.last]
    if images[0].is_coherence:
        after = [image for image in after if image.first_day < event.first]
        # Coherence decays with time by itself, so only equally long spans are compared.
        spans = {image.span_days for image in before} & {image.span_days for image in after}
        shortest = min(spans, default=None)
        before = [image for image in before if image.span_days == shortest]
        after = [image for image in after if image.span_days == shortest]
    if not before or not after:
        return [], []
    # Later images show recovery, and earlier ones another season.
    day_before = max(image.last_day for image in before)
    day_after = min(image.last_day for image in after)
    before = [image for image in before if image.last_day == day_before]
    after = [image for image in after if image.last_day == day_after]
    if (gap := (day_after - day_before).days) > MAX_GAP_DAYS:
        job.warn(
            "'{before}' and '{after}' are {days} days apart, so the season shows as change.",
            before=before[0].name,
            after=after[0].name,
            days=gap,
        )
    return before, after


def _warn_of_unused(images: Sequence[RadarImage], used: Sequence[RadarImage], job: Job) -> None:
    for image in images:
        if image not in used:
            job.warn(
                "'{file}' is left out. Of each track, the last image before the event and the "
                "first after it are compared; for coherence, a pair before it and an equally long "
                "pair across it.",
                file=image.name,
            )
