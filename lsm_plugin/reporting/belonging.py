"""Which of a report's parts are about the map that it shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..audit.audit import audit_verdict
from ..audit.finding import Finding
from ..core.subject import Subject
from .part import TITLES, Part


def arranged(parts: Sequence[Part]) -> list[Part]:
    """Put parts in a document's order, each once. Those about something else are marked, last.

    The report's subject is that of the first map among them, or else of the first model.
    """
    ordered = sorted(parts, key=lambda part: (list(TITLES).index(part.kind), _is_stand_in(part)))
    subject, marked = Subject(), list[Part]()
    for part in ordered:
        difference = part.subject.difference_from(subject) or _other_factors(part, subject)
        # What an old result was measured on is unknown, but it cannot be a map made since.
        if part.record.get("subject_is_vague") and not ordered[0].record.get("is_released"):
            difference = difference or "model"
        if not difference:
            # A first part may leave the ground or the breaks open; a later one then settles them.
            unknown = [name for name, value in vars(subject).items() if value is None]
            subject = replace(subject, **{name: getattr(part.subject, name) for name in unknown})
        _add_once(replace(part, about_another=difference), marked)
    return sorted(marked, key=lambda part: bool(part.about_another))


def _is_stand_in(part: Part) -> bool:
    """Out-of-fold classes serve to test a map, and are never the map to hand over."""
    return part.kind == "classification" and part.found["basis"] == "out_of_fold"


def _other_factors(part: Part, subject: Subject) -> str:
    """'model' for a selection or an audit of other factors than the model's."""
    if subject.factors is None or subject.model is None:
        return ""
    if part.kind == "selection" and set(part.found["kept"]) != set(subject.factors):
        return "model"
    audited = part.subject.factors if part.kind == "audit" else None
    return "model" if audited and not set(subject.factors) <= set(audited) else ""


def _add_once(part: Part, parts: list[Part]) -> None:
    for index, earlier in enumerate(parts):
        if (earlier.kind, earlier.about_another) != (part.kind, part.about_another):
            continue
        if part.kind == "audit" and not part.about_another:
            parts[index] = replace(earlier, found=_joined_audits(earlier.found, part.found))
            return
        if part.found["verdict"] == earlier.found["verdict"] and (
            not part.subject.difference_from(earlier.subject)
        ):
            return
    parts.append(part)


def _joined_audits(first: dict, second: dict) -> dict:
    """A second audit of the same inputs may have had more to go on, such as the roads."""
    made = {each["check"] for each in first["findings"]}
    more = [each for each in second["findings"] if each["check"] not in made]
    findings = sorted([*first["findings"], *more], key=lambda each: not each["serious"])
    return {"verdict": audit_verdict([Finding(**each) for each in findings]), "findings": findings}
