from typing import Literal

PolicyAcceptItemReason = Literal["ambiguous", "inferred", "low_confidence", "masked", "no_evidence", "unconfigured"]

POLICY_ACCEPT_ITEM_REASON_VALUES: set[PolicyAcceptItemReason] = {
    "ambiguous",
    "inferred",
    "low_confidence",
    "masked",
    "no_evidence",
    "unconfigured",
}


def check_policy_accept_item_reason(value: str) -> PolicyAcceptItemReason:
    if value in POLICY_ACCEPT_ITEM_REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {POLICY_ACCEPT_ITEM_REASON_VALUES!r}")
