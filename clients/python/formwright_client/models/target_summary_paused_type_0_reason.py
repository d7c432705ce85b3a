from typing import Literal

TargetSummaryPausedType0Reason = Literal["manual", "timeouts", "unavailable"]

TARGET_SUMMARY_PAUSED_TYPE_0_REASON_VALUES: set[TargetSummaryPausedType0Reason] = {
    "manual",
    "timeouts",
    "unavailable",
}


def check_target_summary_paused_type_0_reason(value: str) -> TargetSummaryPausedType0Reason:
    if value in TARGET_SUMMARY_PAUSED_TYPE_0_REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TARGET_SUMMARY_PAUSED_TYPE_0_REASON_VALUES!r}")
