from typing import Literal

CountDraftsOrder = Literal["asc", "desc"]

COUNT_DRAFTS_ORDER_VALUES: set[CountDraftsOrder] = {
    "asc",
    "desc",
}


def check_count_drafts_order(value: str) -> CountDraftsOrder:
    if value in COUNT_DRAFTS_ORDER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_DRAFTS_ORDER_VALUES!r}")
