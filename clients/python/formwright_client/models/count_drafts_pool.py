from typing import Literal

CountDraftsPool = Literal["false", "true"]

COUNT_DRAFTS_POOL_VALUES: set[CountDraftsPool] = {
    "false",
    "true",
}


def check_count_drafts_pool(value: str) -> CountDraftsPool:
    if value in COUNT_DRAFTS_POOL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_POOL_VALUES!r}")
