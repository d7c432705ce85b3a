from typing import Literal

ExportDraftsNeedsLook = Literal["false", "true"]

EXPORT_DRAFTS_NEEDS_LOOK_VALUES: set[ExportDraftsNeedsLook] = {
    "false",
    "true",
}


def check_export_drafts_needs_look(value: str) -> ExportDraftsNeedsLook:
    if value in EXPORT_DRAFTS_NEEDS_LOOK_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_NEEDS_LOOK_VALUES!r}")
