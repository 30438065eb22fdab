"""The landslides in a layer that may also hold stable points, or draw areas as outlines."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..core.numbers import parse_number
from ..vector.features import Features

_LANDSLIDE = (
    "landslides?|lsl?|fran[ae]|deslizamientos?|deslizamentos?|escorregamentos?|glissements?"
    "|(hang)?rutschung(en)?|erdrutsch|osuwisk[oa]|heyelan|longsor|滑坡"
)
_PRESENCE = "pres|presence|presenza|presencia|presenca|occurrence|ocurrencia|ocorrencia"
_FILLER = (
    "(pts|points?|label|flag|binary|bin|obs|observed|occurred|occurs|happened|present|exists"
    "|yn|yesno|01|or|not|no|non)*"
)
# Names of fields that say whether a row is a landslide, and of those that may.
LABEL = re.compile(
    f"(is|has)?(({_LANDSLIDE})({_PRESENCE})?|({_PRESENCE})(abs|absence)?){_FILLER}({_LANDSLIDE})?"
)
MAYBE_LABEL = re.compile(
    r"(is|has)?(class[ei]?|clase|klass[ae]|label|etiqueta|etichetta|target|response|outcome|y|pa"
    r"|value|valor[e]?|dn|gridcode|binary|event|evento|slide|failure|failed|(un|in)?stable"
    r"|(in)?stabile|(in)?estable|stability|absence|positive|negative|samples?|sampletype|truth"
    rf"|inventory|category|occ|dependent|type|tipo|code|(no|non|not)({_LANDSLIDE}))\d*"
    rf"|({_LANDSLIDE})(\d+|class|type|status|code|value|target)"
)
YES = re.compile(
    r"1|true|t|yes|y|si|s|sim|oui|ja|tak|vero|verdadero|verdadeiro|vrai|wahr|presente?"
)
NO = re.compile(r"0|-1|false|f|no|n|nao|non|nein|nie|falso|faux|falsch|absent|assente|ausente")
# Other initials are types of landslide: S and F are slide and flow, not sí and false.
INITIALS = ({"t", "f"}, {"y", "n"}, {"s", "n"}, {"t", "n"})
# Values that say so in any field, and those that may.
ABSENCE = re.compile(f"(no|non|not|nota|nao|sin|keine?|非)({_LANDSLIDE}|slide)|nls|pseudoabsence")
PRESENCE = re.compile(f"{_LANDSLIDE}|{_PRESENCE}|unstable|instabile|inestable|positive")
MAYBE_ABSENCE = re.compile(
    "stable|stabile?|estable|estavel|absence|assenza|ausencia|control|background|negative|random|none"
)
ATTRIBUTE = re.compile("activ|attiv|aktiv|verif|valid|check|confirm|reach|damag|field|road|stream")
MOST_CLASSES = 30
FIRST_ROWS = 200  # enough to rule out most fields
FEWEST_OF_EACH = 20
LOST_POINTS = 0.03  # of a balanced table, to gaps in its factors


def landslides_in(layer: Features, job: Job) -> Features:
    """The layer without the rows that it labels as not landslides, and with outlines filled.

    Refuses a layer with a field that may be such a label, and may be an ordinary attribute.
    """
    layer = _without_absences(layer, job)
    filled = layer.filled()
    if filled is not layer:
        job.note("The closed lines of layer '{layer}' are taken as areas.", layer=layer.name)
    return filled


def may_hold_labels(name: str, first: Sequence[object]) -> bool:
    """Whether a field that starts with these values could tell landslides from absences."""
    is_amount = any(isinstance(value, (int, float)) and abs(value) > 2 for value in first)
    is_few = len(set(map(str, first))) <= MOST_CLASSES
    return is_few and (not is_amount or bool(LABEL.fullmatch(_word(name))))


def _without_absences(layer: Features, job: Job) -> Features:
    columns = {
        name: words
        for name, values in layer.attributes.items()
        if may_hold_labels(name, values[:FIRST_ROWS]) and (words := _classes(values))
    }
    labels = {name: kept for name, words in columns.items() if (kept := _labels(name, words))}
    if choices.LABEL_FIELD in labels:  # the others came with the inventory that was sampled
        labels = {choices.LABEL_FIELD: labels[choices.LABEL_FIELD]}
    if not labels:
        for name, words in columns.items():
            if _may_be_label(name, words):
                raise _unclear(layer, name)
        return layer
    (name, kept), *others = labels.items()
    if not any(kept) or any(other != kept for _, other in others):
        raise _unclear(layer, name)
    if all(kept):
        return layer
    job.note(
        "Field '{field}' marks {count:,} rows of layer '{layer}' as not landslides. They are left "
        "out.",
        field=name,
        count=kept.count(False),
        layer=layer.name,
    )
    return layer.only([row for row, is_landslide in enumerate(kept) if is_landslide])


def _word(value: object) -> str:
    """In lower case, without accents or marks; a number as such, and nothing as ''."""
    text = "" if value is None else str(value)
    if (number := parse_number(text)) is not None:
        return f"{number:g}"
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _classes(values: Sequence[object]) -> list[str]:
    """Each row's word, if there are few enough for classes."""
    texts = ["" if value is None else str(value) for value in values]
    distinct = set(texts)
    words = {text: _word(text) for text in distinct} if len(distinct) <= MOST_CLASSES else None
    return [words[text] for text in texts] if words else []


def _labels(name: str, words: Sequence[str]) -> list[bool]:
    """Whether each row is a landslide, if the field plainly says so."""
    distinct = set(words)
    absent = set(filter(ABSENCE.fullmatch, distinct))
    rest = distinct - absent
    if LABEL.fullmatch(_word(name)):
        noes, yeses = _answers(rest)
        absent |= noes | set(filter(MAYBE_ABSENCE.fullmatch, rest))
        is_plain = all(word in yeses or PRESENCE.fullmatch(word) for word in distinct - absent)
    elif len(rest) == 2 and any(map(PRESENCE.fullmatch, rest)):
        # 'presence' and 'absence' may be of cracks, and 'stable' the state of a landslide.
        is_named = any(re.fullmatch(_LANDSLIDE, word) for word in rest)
        absent |= set(filter(MAYBE_ABSENCE.fullmatch, rest)) if is_named else set()
        is_plain = bool(absent)
    else:
        is_plain = bool(absent) and "" not in rest
    return [word not in absent for word in words] if is_plain else []


def _answers(words: set[str]) -> tuple[set[str], set[str]]:
    """Those of a field's words that mean no, and those that mean yes."""
    letters = {word for word in words if len(word) == 1 and word.isalpha()}
    if not any(letters <= pair for pair in INITIALS):
        words = words - letters
    return set(filter(NO.fullmatch, words)), set(filter(YES.fullmatch, words))


def _may_be_label(name: str, words: Sequence[str]) -> bool:
    key, distinct = _word(name), set(words) - {""}
    noes, yeses = _answers(distinct)
    absent = set(filter(MAYBE_ABSENCE.fullmatch, distinct))
    if any(map(ABSENCE.fullmatch, distinct)):
        return True
    is_named = LABEL.fullmatch(key) or MAYBE_LABEL.fullmatch(key)
    if is_named and distinct == {"1", "2"} and _is_balanced([word == "1" for word in words]):
        return True
    if LABEL.fullmatch(key):
        # One 0 is the first of a series of ids.
        is_partly_blank = bool(distinct) and distinct <= yeses | noes
        return is_partly_blank or sum(word in noes | absent for word in words) > 1
    if ATTRIBUTE.search(key):
        return False
    if absent and any(map(PRESENCE.fullmatch, distinct)):
        return bool(MAYBE_LABEL.fullmatch(key)) or _is_drawn([word in absent for word in words])
    if not noes or not yeses or distinct - noes - yeses:
        return False
    return bool(MAYBE_LABEL.fullmatch(key)) or _is_drawn([word in noes for word in words])


def _is_drawn(is_absent: Sequence[bool]) -> bool:
    """As training tables are: about as many absences as landslides, or a block of each."""
    runs = sum(1 for _ in groupby(is_absent))
    fewest = min(sum(is_absent), len(is_absent) - sum(is_absent))
    return (runs == 2 and fewest >= FEWEST_OF_EACH) or (
        runs < len(is_absent) and _is_balanced(is_absent)
    )


def _is_balanced(flags: Sequence[bool]) -> bool:
    fewer, more = sorted((sum(flags), len(flags) - sum(flags)))
    return fewer >= max(FEWEST_OF_EACH, (1 - LOST_POINTS) * more)


def _unclear(layer: Features, field: str) -> InputError:
    values = sorted({"" if value is None else str(value) for value in layer.attributes[field]})
    return InputError(
        "Field '{field}' of layer '{layer}' holds {values}, so some rows may not be landslides. "
        "Filter the layer to its landslides, or mark them with 1 and the rest with 0 in a field "
        "named 'landslide'. If every row is a landslide, give them all 1 there.",
        field=field,
        layer=layer.name,
        values=listed(values, 6),
    )
