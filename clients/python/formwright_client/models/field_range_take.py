from typing import Literal

FieldRangeTake = Literal["end", "start"]

FIELD_RANGE_TAKE_VALUES: set[FieldRangeTake] = {
    "end",
    "start",
}


def check_field_range_take(value: str) -> FieldRangeTake:
    if value in FIELD_RANGE_TAKE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_RANGE_TAKE_VALUES!r}")
