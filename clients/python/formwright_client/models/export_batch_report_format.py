from typing import Literal

ExportBatchReportFormat = Literal["csv", "xlsx"]

EXPORT_BATCH_REPORT_FORMAT_VALUES: set[ExportBatchReportFormat] = {
    "csv",
    "xlsx",
}


def check_export_batch_report_format(value: str) -> ExportBatchReportFormat:
    if value in EXPORT_BATCH_REPORT_FORMAT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_BATCH_REPORT_FORMAT_VALUES!r}")
