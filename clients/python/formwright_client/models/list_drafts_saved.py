from typing import Literal

ListDraftsSaved = Literal["false", "true"]

LIST_DRAFTS_SAVED_VALUES: set[ListDraftsSaved] = {
    "false",
    "true",
}


def check_list_drafts_saved(value: str) -> ListDraftsSaved:
    if value in LIST_DRAFTS_SAVED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_SAVED_VALUES!r}")
