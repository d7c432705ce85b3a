from typing import Literal

ExportAuditLogFormat = Literal["csv", "json"]

EXPORT_AUDIT_LOG_FORMAT_VALUES: set[ExportAuditLogFormat] = {
    "csv",
    "json",
}


def check_export_audit_log_format(value: str) -> ExportAuditLogFormat:
    if value in EXPORT_AUDIT_LOG_FORMAT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {EXPORT_AUDIT_LOG_FORMAT_VALUES!r}")
