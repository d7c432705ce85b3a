from typing import Literal

ExportDraftsFormat = Literal["cases", "csv", "json", "xlsx"]

EXPORT_DRAFTS_FORMAT_VALUES: set[ExportDraftsFormat] = {
    "cases",
    "csv",
    "json",
    "xlsx",
}


def check_export_drafts_format(value: str) -> ExportDraftsFormat:
    if value in EXPORT_DRAFTS_FORMAT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_FORMAT_VALUES!r}")
