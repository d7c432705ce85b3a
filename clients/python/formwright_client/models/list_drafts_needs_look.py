from typing import Literal

ListDraftsNeedsLook = Literal["false", "true"]

LIST_DRAFTS_NEEDS_LOOK_VALUES: set[ListDraftsNeedsLook] = {
    "false",
    "true",
}


def check_list_drafts_needs_look(value: str) -> ListDraftsNeedsLook:
    if value in LIST_DRAFTS_NEEDS_LOOK_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_NEEDS_LOOK_VALUES!r}")
