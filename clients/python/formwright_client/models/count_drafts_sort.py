from typing import Literal

CountDraftsSort = Literal["amount", "created", "date", "number", "party", "updated"]

COUNT_DRAFTS_SORT_VALUES: set[CountDraftsSort] = {
    "amount",
    "created",
    "date",
    "number",
    "party",
    "updated",
}


def check_count_drafts_sort(value: str) -> CountDraftsSort:
    if value in COUNT_DRAFTS_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_SORT_VALUES!r}")
