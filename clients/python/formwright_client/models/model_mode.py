from typing import Literal

ModelMode = Literal["none", "operator", "own"]

MODEL_MODE_VALUES: set[ModelMode] = {
    "none",
    "operator",
    "own",
}


def check_model_mode(value: str) -> ModelMode:
    if value in MODEL_MODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {MODEL_MODE_VALUES!r}")
