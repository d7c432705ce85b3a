from typing import Literal

ExportDraftsPool = Literal["false", "true"]

EXPORT_DRAFTS_POOL_VALUES: set[ExportDraftsPool] = {
    "false",
    "true",
}


def check_export_drafts_pool(value: str) -> ExportDraftsPool:
    if value in EXPORT_DRAFTS_POOL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_POOL_VALUES!r}")
