from typing import Literal

ExportDraftsSort = Literal["amount", "created", "date", "number", "party", "updated"]

EXPORT_DRAFTS_SORT_VALUES: set[ExportDraftsSort] = {
    "amount",
    "created",
    "date",
    "number",
    "party",
    "updated",
}


def check_export_drafts_sort(value: str) -> ExportDraftsSort:
    if value in EXPORT_DRAFTS_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_SORT_VALUES!r}")
