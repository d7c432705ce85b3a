from typing import Literal

FieldHint = Literal["keywords", "letterhead"]

FIELD_HINT_VALUES: set[FieldHint] = {
    "keywords",
    "letterhead",
}


def check_field_hint(value: str) -> FieldHint:
    if value in FIELD_HINT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_HINT_VALUES!r}")
