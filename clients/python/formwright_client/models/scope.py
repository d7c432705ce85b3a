from typing import Literal

Scope = Literal["admin", "deliver", "intake", "review"]

SCOPE_VALUES: set[Scope] = {
    "admin",
    "deliver",
    "intake",
    "review",
}


def check_scope(value: str) -> Scope:
    if value in SCOPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SCOPE_VALUES!r}")
