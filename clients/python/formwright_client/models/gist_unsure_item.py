from typing import Literal

GistUnsureItem = Literal["amount", "date", "number", "party"]

GIST_UNSURE_ITEM_VALUES: set[GistUnsureItem] = {
    "amount",
    "date",
    "number",
    "party",
}


def check_gist_unsure_item(value: str) -> GistUnsureItem:
    if value in GIST_UNSURE_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {GIST_UNSURE_ITEM_VALUES!r}")
