from typing import Literal

ListDraftsSort = Literal["amount", "created", "date", "number", "party", "updated"]

LIST_DRAFTS_SORT_VALUES: set[ListDraftsSort] = {
    "amount",
    "created",
    "date",
    "number",
    "party",
    "updated",
}


def check_list_drafts_sort(value: str) -> ListDraftsSort:
    if value in LIST_DRAFTS_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_SORT_VALUES!r}")
