from typing import Literal

DraftStatusInput = Literal["approved", "draft", "returned", "submitted"]

DRAFT_STATUS_INPUT_VALUES: set[DraftStatusInput] = {
    "approved",
    "draft",
    "returned",
    "submitted",
}


def check_draft_status_input(value: str) -> DraftStatusInput:
    if value in DRAFT_STATUS_INPUT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DRAFT_STATUS_INPUT_VALUES!r}")
