from typing import Literal

ListDeliveriesState = Literal["created", "duplicate", "mismatch", "pending", "rejected", "unknown", "verified"]

LIST_DELIVERIES_STATE_VALUES: set[ListDeliveriesState] = {
    "created",
    "duplicate",
    "mismatch",
    "pending",
    "rejected",
    "unknown",
    "verified",
}


def check_list_deliveries_state(value: str) -> ListDeliveriesState:
    if value in LIST_DELIVERIES_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DELIVERIES_STATE_VALUES!r}")
