from typing import Literal

ExportDraftsSaved = Literal["false", "true"]

EXPORT_DRAFTS_SAVED_VALUES: set[ExportDraftsSaved] = {
    "false",
    "true",
}


def check_export_drafts_saved(value: str) -> ExportDraftsSaved:
    if value in EXPORT_DRAFTS_SAVED_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_SAVED_VALUES!r}")
