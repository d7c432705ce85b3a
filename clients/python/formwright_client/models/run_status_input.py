from typing import Literal

RunStatusInput = Literal["cancelled", "failed", "queued", "running", "succeeded"]

RUN_STATUS_INPUT_VALUES: set[RunStatusInput] = {
    "cancelled",
    "failed",
    "queued",
    "running",
    "succeeded",
}


def check_run_status_input(value: str) -> RunStatusInput:
    if value in RUN_STATUS_INPUT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {RUN_STATUS_INPUT_VALUES!r}")
