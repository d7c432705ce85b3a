from typing import Literal

CountDraftsNeedsLook = Literal["false", "true"]

COUNT_DRAFTS_NEEDS_LOOK_VALUES: set[CountDraftsNeedsLook] = {
    "false",
    "true",
}


def check_count_drafts_needs_look(value: str) -> CountDraftsNeedsLook:
    if value in COUNT_DRAFTS_NEEDS_LOOK_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_NEEDS_LOOK_VALUES!r}")
