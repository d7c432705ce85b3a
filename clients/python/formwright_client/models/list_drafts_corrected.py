from typing import Literal

ListDraftsCorrected = Literal["false", "true"]

LIST_DRAFTS_CORRECTED_VALUES: set[ListDraftsCorrected] = {
    "false",
    "true",
}


def check_list_drafts_corrected(value: str) -> ListDraftsCorrected:
    if value in LIST_DRAFTS_CORRECTED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_CORRECTED_VALUES!r}")
