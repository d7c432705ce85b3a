from typing import Literal

ReviewStepStep = Literal["approved", "returned", "submitted"]

REVIEW_STEP_STEP_VALUES: set[ReviewStepStep] = {
    "approved",
    "returned",
    "submitted",
}


def check_review_step_step(value: str) -> ReviewStepStep:
    if value in REVIEW_STEP_STEP_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {REVIEW_STEP_STEP_VALUES!r}")
