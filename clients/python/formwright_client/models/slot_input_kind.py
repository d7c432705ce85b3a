from typing import Literal

SlotInputKind = Literal["object", "rows"]

SLOT_INPUT_KIND_VALUES: set[SlotInputKind] = {
    "object",
    "rows",
}


def check_slot_input_kind(value: str) -> SlotInputKind:
    if value in SLOT_INPUT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SLOT_INPUT_KIND_VALUES!r}")
