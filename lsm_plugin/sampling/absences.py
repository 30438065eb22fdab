"""Pick the landslides out of a layer that may also hold stable points.

Users often give a training table as the inventory. Its absences must not count as landslides, but
a field of ones and zeros may just as well say whether a landslide is active. So a field that
clearly is a label is used, one that may be a label is refused with a remedy, and any other is
ignored.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import quote_names
from ..core.numbers import parse_number
from ..vector.features import Features

# All patterns match text that `_normalise` has made, in several languages.
_LANDSLIDE = (
    "landslides?|lsl?|fran[ae]|deslizamientos?|deslizamentos?|escorregamentos?|glissements?"
    "|(hang)?rutschung(en)?|erdrutsch|osuwisk[oa]|heyelan|longsor|滑坡"
)
_PRESENCE = "pres|presence|presenza|presencia|presenca|occurrence|ocurrencia|ocorrencia"
_FILLER = (
    "(pts|points?|label|flag|binary|bin|obs|observed|occurred|occurs|happened|present|exists"
    "|yn|yesno|01|or|not|no|non)*"
)
# Names of fields that say whether a row is a landslide, and names of fields that may say so.
LABEL_NAME = re.compile(
    f"(is|has)?(({_LANDSLIDE})({_PRESENCE})?|({_PRESENCE})(abs|absence)?){_FILLER}({_LANDSLIDE})?"
)
POSSIBLE_LABEL_NAME = re.compile(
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
YES_NO_INITIALS = ({"t", "f"}, {"y", "n"}, {"s", "n"}, {"t", "n"})
# Values that mean absence or presence in any field, and those that may mean absence.
ABSENCE = re.compile(f"(no|non|not|nota|nao|sin|keine?|非)({_LANDSLIDE}|slide)|nls|pseudoabsence")
PRESENCE = re.compile(f"{_LANDSLIDE}|{_PRESENCE}|unstable|instabile|inestable|positive")
POSSIBLE_ABSENCE = re.compile(
    "stable|stabile?|estable|estavel|absence|assenza|ausencia|control|background|negative|random|none"
)
# Names of fields whose yes or no is about a landslide, such as 'active' or 'verified'.
ATTRIBUTE_NAME = re.compile(
    "activ|attiv|aktiv|verif|valid|check|confirm|reach|damag|field|road|stream"
)
MAX_CLASSES = 30  # a field with more distinct values is no label
FIRST_ROWS = 200  # enough to rule out most fields
MIN_CLASS_SIZE = 20  # rows of each class, in a training table
BALANCE_TOLERANCE = 0.03  # a balanced table may have lost this share to gaps in its factors


def select_landslides(layer: Features, job: Job) -> Features:
    """Return the layer without the rows that it labels as absences, and with outlines filled.

    Raises
    ------
    InputError
        If a field may be such a label but may be an ordinary attribute, or two labels disagree.
    """
    layer = _without_absences(layer, job)
    filled = layer.with_outlines_filled()
    if filled is not layer:
        job.note("The closed lines of layer '{layer}' are taken as areas.", layer=layer.name)
    return filled


def may_hold_labels(name: str, first_values: Sequence[object]) -> bool:
    """Tell from its FIRST_ROWS values whether a field could be a label, and so must be read."""
    is_quantity = any(isinstance(value, (int, float)) and abs(value) > 2 for value in first_values)
    has_few_values = len(set(map(str, first_values))) <= MAX_CLASSES
    return has_few_values and (not is_quantity or bool(LABEL_NAME.fullmatch(_normalise(name))))


def _without_absences(layer: Features, job: Job) -> Features:
    candidates = {
        name: words
        for name, values in layer.attributes.items()
        if may_hold_labels(name, values[:FIRST_ROWS]) and (words := _class_words(values))
    }
    labels = {
        name: flags for name, words in candidates.items() if (flags := _clear_labels(name, words))
    }
    if choices.LABEL_FIELD in labels:  # the others came with the inventory that was sampled
        labels = {choices.LABEL_FIELD: labels[choices.LABEL_FIELD]}
    if not labels:
        for name, words in candidates.items():
            if _may_be_label(name, words):
                raise _unclear_label(layer, name)
        return layer
    name, is_landslide = next(iter(labels.items()))
    if not any(is_landslide) or any(other != is_landslide for other in labels.values()):
        raise _unclear_label(layer, name)
    if all(is_landslide):
        return layer
    job.note(
        "Field '{field}' marks {count:,} rows of layer '{layer}' as not landslides. They are left "
        "out.",
        field=name,
        count=is_landslide.count(False),
        layer=layer.name,
    )
    return layer.subset([row for row, flag in enumerate(is_landslide) if flag])


def _as_text(value: object) -> str:
    return "" if value is None else str(value)


def _normalise(value: object) -> str:
    """In lower case, without accents, spaces or punctuation. A number has its shortest form."""
    text = _as_text(value)
    if (number := parse_number(text)) is not None:
        return f"{number:g}"
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _class_words(values: Sequence[object]) -> list[str]:
    """Normalise each row's value. Empty if there are too many distinct values for classes."""
    texts = [_as_text(value) for value in values]
    distinct = set(texts)
    if len(distinct) > MAX_CLASSES:
        return []
    words = {text: _normalise(text) for text in distinct}
    return [words[text] for text in texts]


def _clear_labels(name: str, words: Sequence[str]) -> list[bool]:
    """Tell whether each row is a landslide. Empty unless the field clearly says so."""
    distinct = set(words)
    absences = set(filter(ABSENCE.fullmatch, distinct))
    others = distinct - absences
    if LABEL_NAME.fullmatch(_normalise(name)):
        noes, yeses = _no_and_yes_words(others)
        absences |= noes | set(filter(POSSIBLE_ABSENCE.fullmatch, others))
        is_clear = all(word in yeses or PRESENCE.fullmatch(word) for word in distinct - absences)
    elif len(others) == 2 and any(map(PRESENCE.fullmatch, others)):
        # 'presence' and 'absence' may be of cracks, and 'stable' the state of a landslide.
        if any(re.fullmatch(_LANDSLIDE, word) for word in others):
            absences |= set(filter(POSSIBLE_ABSENCE.fullmatch, others))
        is_clear = bool(absences)
    else:
        is_clear = bool(absences) and "" not in others
    return [word not in absences for word in words] if is_clear else []


def _no_and_yes_words(words: set[str]) -> tuple[set[str], set[str]]:
    letters = {word for word in words if len(word) == 1 and word.isalpha()}
    if not any(letters <= pair for pair in YES_NO_INITIALS):
        words = words - letters
    return set(filter(NO.fullmatch, words)), set(filter(YES.fullmatch, words))


def _may_be_label(name: str, words: Sequence[str]) -> bool:
    """Tell whether a field that is no clear label is still too much like one to be ignored."""
    name = _normalise(name)
    has_label_name = bool(LABEL_NAME.fullmatch(name))
    has_possible_name = bool(POSSIBLE_LABEL_NAME.fullmatch(name))
    distinct = set(words) - {""}
    noes, yeses = _no_and_yes_words(distinct)
    absences = set(filter(POSSIBLE_ABSENCE.fullmatch, distinct))
    if any(map(ABSENCE.fullmatch, distinct)):
        return True
    is_one_or_two = (has_label_name or has_possible_name) and distinct == {"1", "2"}
    if is_one_or_two and _is_balanced([word == "1" for word in words]):
        return True
    if has_label_name:
        # A field of only yes and no would have been clear, but for its blanks.
        is_partly_blank = bool(distinct) and distinct <= yeses | noes
        # A single 0 is the first of a series of ids.
        return is_partly_blank or sum(word in noes | absences for word in words) > 1
    if ATTRIBUTE_NAME.search(name):
        return False
    if absences and any(map(PRESENCE.fullmatch, distinct)):
        return has_possible_name or _is_training_table([word in absences for word in words])
    if not noes or not yeses or distinct - noes - yeses:
        return False
    return has_possible_name or _is_training_table([word in noes for word in words])


def _is_training_table(is_absence: Sequence[bool]) -> bool:
    """Such a table has a block of each class, or about as many absences as landslides."""
    runs = sum(1 for _ in groupby(is_absence))
    smaller_class = min(sum(is_absence), len(is_absence) - sum(is_absence))
    is_two_blocks = runs == 2 and smaller_class >= MIN_CLASS_SIZE
    alternates = runs == len(is_absence)
    return is_two_blocks or (not alternates and _is_balanced(is_absence))


def _is_balanced(flags: Sequence[bool]) -> bool:
    fewer, more = sorted((sum(flags), len(flags) - sum(flags)))
    return fewer >= max(MIN_CLASS_SIZE, (1 - BALANCE_TOLERANCE) * more)


def _unclear_label(layer: Features, field: str) -> InputError:
    values = sorted({_as_text(value) for value in layer.attributes[field]})
    return InputError(
        "Field '{field}' of layer '{layer}' holds {values}, so some rows may not be landslides. "
        "Filter the layer to its landslides, or mark them with 1 and the rest with 0 in a field "
        "named 'landslide'. If every row is a landslide, give them all 1 there.",
        field=field,
        layer=layer.name,
        values=quote_names(values, 6),
    )
