from typing import Literal

FillState = Literal["empty", "filled", "needs_review"]

FILL_STATE_VALUES: set[FillState] = {
    "empty",
    "filled",
    "needs_review",
}


def check_fill_state(value: str) -> FillState:
    if value in FILL_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FILL_STATE_VALUES!r}")
