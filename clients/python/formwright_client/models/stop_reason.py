from typing import Literal

StopReason = Literal["complete", "end", "page_cap", "saturated", "token_budget"]

STOP_REASON_VALUES: set[StopReason] = {
    "complete",
    "end",
    "page_cap",
    "saturated",
    "token_budget",
}


def check_stop_reason(value: str) -> StopReason:
    if value in STOP_REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STOP_REASON_VALUES!r}")
