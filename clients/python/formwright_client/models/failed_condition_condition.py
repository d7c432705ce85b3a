from typing import Literal

FailedConditionCondition = Literal[
    "all_read",
    "arrives_whole",
    "checks_pass",
    "model_answered",
    "no_conflict",
    "not_sent_before",
    "nothing_to_review",
    "organisation_resolved",
    "required_filled",
    "right_kind",
    "something_found",
    "tables_whole",
    "target_fits",
    "untouched",
]

FAILED_CONDITION_CONDITION_VALUES: set[FailedConditionCondition] = {
    "all_read",
    "arrives_whole",
    "checks_pass",
    "model_answered",
    "no_conflict",
    "not_sent_before",
    "nothing_to_review",
    "organisation_resolved",
    "required_filled",
    "right_kind",
    "something_found",
    "tables_whole",
    "target_fits",
    "untouched",
}


def check_failed_condition_condition(value: str) -> FailedConditionCondition:
    if value in FAILED_CONDITION_CONDITION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FAILED_CONDITION_CONDITION_VALUES!r}")
