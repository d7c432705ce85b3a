from typing import Literal

ExportDraftsOrder = Literal["asc", "desc"]

EXPORT_DRAFTS_ORDER_VALUES: set[ExportDraftsOrder] = {
    "asc",
    "desc",
}


def check_export_drafts_order(value: str) -> ExportDraftsOrder:
    if value in EXPORT_DRAFTS_ORDER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_DRAFTS_ORDER_VALUES!r}")
