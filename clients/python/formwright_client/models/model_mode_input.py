from typing import Literal

ModelModeInput = Literal["none", "operator", "own"]

MODEL_MODE_INPUT_VALUES: set[ModelModeInput] = {
    "none",
    "operator",
    "own",
}


def check_model_mode_input(value: str) -> ModelModeInput:
    if value in MODEL_MODE_INPUT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {MODEL_MODE_INPUT_VALUES!r}")
