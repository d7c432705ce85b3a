from typing import Literal

CountDraftsCorrected = Literal["false", "true"]

COUNT_DRAFTS_CORRECTED_VALUES: set[CountDraftsCorrected] = {
    "false",
    "true",
}


def check_count_drafts_corrected(value: str) -> CountDraftsCorrected:
    if value in COUNT_DRAFTS_CORRECTED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_CORRECTED_VALUES!r}")
