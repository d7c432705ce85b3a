from typing import Literal

DraftSummaryDeliveryStateType0 = Literal[
    "created", "duplicate", "mismatch", "pending", "rejected", "unknown", "verified"
]

DRAFT_SUMMARY_DELIVERY_STATE_TYPE_0_VALUES: set[DraftSummaryDeliveryStateType0] = {
    "created",
    "duplicate",
    "mismatch",
    "pending",
    "rejected",
    "unknown",
    "verified",
}


def check_draft_summary_delivery_state_type_0(value: str) -> DraftSummaryDeliveryStateType0:
    if value in DRAFT_SUMMARY_DELIVERY_STATE_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DRAFT_SUMMARY_DELIVERY_STATE_TYPE_0_VALUES!r}")
