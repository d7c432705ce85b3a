from typing import Literal

PreviewWarningCode = Literal[
    "conflict",
    "duplicate",
    "masked",
    "needs_review",
    "possible_duplicate",
    "required_missing",
    "rounded",
    "too_long",
    "unmapped_value",
]

PREVIEW_WARNING_CODE_VALUES: set[PreviewWarningCode] = {
    "conflict",
    "duplicate",
    "masked",
    "needs_review",
    "possible_duplicate",
    "required_missing",
    "rounded",
    "too_long",
    "unmapped_value",
}


def check_preview_warning_code(value: str) -> PreviewWarningCode:
    if value in PREVIEW_WARNING_CODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PREVIEW_WARNING_CODE_VALUES!r}")
