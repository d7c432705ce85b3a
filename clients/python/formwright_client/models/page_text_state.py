from typing import Literal

PageTextState = Literal["blank", "read", "unreadable"]

PAGE_TEXT_STATE_VALUES: set[PageTextState] = {
    "blank",
    "read",
    "unreadable",
}


def check_page_text_state(value: str) -> PageTextState:
    if value in PAGE_TEXT_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PAGE_TEXT_STATE_VALUES!r}")
