from typing import Literal

ListDraftsPool = Literal["false", "true"]

LIST_DRAFTS_POOL_VALUES: set[ListDraftsPool] = {
    "false",
    "true",
}


def check_list_drafts_pool(value: str) -> ListDraftsPool:
    if value in LIST_DRAFTS_POOL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_POOL_VALUES!r}")
