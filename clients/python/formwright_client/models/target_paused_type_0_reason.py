from typing import Literal

TargetPausedType0Reason = Literal["manual", "timeouts", "unavailable"]

TARGET_PAUSED_TYPE_0_REASON_VALUES: set[TargetPausedType0Reason] = {
    "manual",
    "timeouts",
    "unavailable",
}


def check_target_paused_type_0_reason(value: str) -> TargetPausedType0Reason:
    if value in TARGET_PAUSED_TYPE_0_REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TARGET_PAUSED_TYPE_0_REASON_VALUES!r}")
