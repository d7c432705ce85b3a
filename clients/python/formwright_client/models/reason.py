from typing import Literal

Reason = Literal[
    "ambiguous",
    "blank",
    "check_failed",
    "conflict",
    "document_kind",
    "inferred",
    "low_confidence",
    "manual",
    "masked",
    "model_unavailable",
    "no_evidence",
    "not_found",
    "not_read",
    "table_cut",
    "unconfigured",
    "unreadable",
]

REASON_VALUES: set[Reason] = {
    "ambiguous",
    "blank",
    "check_failed",
    "conflict",
    "document_kind",
    "inferred",
    "low_confidence",
    "manual",
    "masked",
    "model_unavailable",
    "no_evidence",
    "not_found",
    "not_read",
    "table_cut",
    "unconfigured",
    "unreadable",
}


def check_reason(value: str) -> Reason:
    if value in REASON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {REASON_VALUES!r}")
