from typing import Literal

ExportDraftsCorrected = Literal["false", "true"]

EXPORT_DRAFTS_CORRECTED_VALUES: set[ExportDraftsCorrected] = {
    "false",
    "true",
}


def check_export_drafts_corrected(value: str) -> ExportDraftsCorrected:
    if value in EXPORT_DRAFTS_CORRECTED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_CORRECTED_VALUES!r}")
