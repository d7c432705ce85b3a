from typing import Literal

FieldInputRangeTake = Literal["end", "start"]

FIELD_INPUT_RANGE_TAKE_VALUES: set[FieldInputRangeTake] = {
    "end",
    "start",
}


def check_field_input_range_take(value: str) -> FieldInputRangeTake:
    if value in FIELD_INPUT_RANGE_TAKE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_INPUT_RANGE_TAKE_VALUES!r}")
