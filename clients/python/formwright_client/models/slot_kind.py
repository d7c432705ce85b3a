from typing import Literal

SlotKind = Literal["object", "rows"]

SLOT_KIND_VALUES: set[SlotKind] = {
    "object",
    "rows",
}


def check_slot_kind(value: str) -> SlotKind:
    if value in SLOT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SLOT_KIND_VALUES!r}")
