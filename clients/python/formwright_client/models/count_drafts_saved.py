from typing import Literal

CountDraftsSaved = Literal["false", "true"]

COUNT_DRAFTS_SAVED_VALUES: set[CountDraftsSaved] = {
    "false",
    "true",
}


def check_count_drafts_saved(value: str) -> CountDraftsSaved:
    if value in COUNT_DRAFTS_SAVED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_SAVED_VALUES!r}")
