from typing import Literal

DraftStatus = Literal["approved", "draft", "returned", "submitted"]

DRAFT_STATUS_VALUES: set[DraftStatus] = {
    "approved",
    "draft",
    "returned",
    "submitted",
}


def check_draft_status(value: str) -> DraftStatus:
    if value in DRAFT_STATUS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DRAFT_STATUS_VALUES!r}")
