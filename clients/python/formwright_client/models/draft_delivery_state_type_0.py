from typing import Literal

DraftDeliveryStateType0 = Literal["created", "duplicate", "mismatch", "pending", "rejected", "unknown", "verified"]

DRAFT_DELIVERY_STATE_TYPE_0_VALUES: set[DraftDeliveryStateType0] = {
    "created",
    "duplicate",
    "mismatch",
    "pending",
    "rejected",
    "unknown",
    "verified",
}


def check_draft_delivery_state_type_0(value: str) -> DraftDeliveryStateType0:
    if value in DRAFT_DELIVERY_STATE_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DRAFT_DELIVERY_STATE_TYPE_0_VALUES!r}")
