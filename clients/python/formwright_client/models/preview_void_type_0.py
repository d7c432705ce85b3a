from typing import Literal

PreviewVoidType0 = Literal["draft_changed", "expired", "target_changed"]

PREVIEW_VOID_TYPE_0_VALUES: set[PreviewVoidType0] = {
    "draft_changed",
    "expired",
    "target_changed",
}


def check_preview_void_type_0(value: str) -> PreviewVoidType0:
    if value in PREVIEW_VOID_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PREVIEW_VOID_TYPE_0_VALUES!r}")
