from typing import Literal

ScopeInput = Literal["admin", "deliver", "intake", "review"]

SCOPE_INPUT_VALUES: set[ScopeInput] = {
    "admin",
    "deliver",
    "intake",
    "review",
}


def check_scope_input(value: str) -> ScopeInput:
    if value in SCOPE_INPUT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SCOPE_INPUT_VALUES!r}")
