from typing import Literal

PageTextKind = Literal["flow", "scan", "text"]

PAGE_TEXT_KIND_VALUES: set[PageTextKind] = {
    "flow",
    "scan",
    "text",
}


def check_page_text_kind(value: str) -> PageTextKind:
    if value in PAGE_TEXT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PAGE_TEXT_KIND_VALUES!r}")
