from typing import Literal

ListDraftsOrder = Literal["asc", "desc"]

LIST_DRAFTS_ORDER_VALUES: set[ListDraftsOrder] = {
    "asc",
    "desc",
}


def check_list_drafts_order(value: str) -> ListDraftsOrder:
    if value in LIST_DRAFTS_ORDER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DRAFTS_ORDER_VALUES!r}")
