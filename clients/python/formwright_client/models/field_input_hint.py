from typing import Literal

FieldInputHint = Literal["keywords", "letterhead"]

FIELD_INPUT_HINT_VALUES: set[FieldInputHint] = {
    "keywords",
    "letterhead",
}


def check_field_input_hint(value: str) -> FieldInputHint:
    if value in FIELD_INPUT_HINT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_INPUT_HINT_VALUES!r}")
