from typing import Literal

ReportLineOutcome = Literal[
    "approved",
    "cancelled",
    "created",
    "draft",
    "duplicate",
    "failed",
    "held",
    "mismatch",
    "no_record",
    "pending",
    "reading",
    "rejected",
    "returned",
    "submitted",
    "unknown",
    "verified",
]

REPORT_LINE_OUTCOME_VALUES: set[ReportLineOutcome] = {
    "approved",
    "cancelled",
    "created",
    "draft",
    "duplicate",
    "failed",
    "held",
    "mismatch",
    "no_record",
    "pending",
    "reading",
    "rejected",
    "returned",
    "submitted",
    "unknown",
    "verified",
}


def check_report_line_outcome(value: str) -> ReportLineOutcome:
    if value in REPORT_LINE_OUTCOME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {REPORT_LINE_OUTCOME_VALUES!r}")
