from typing import Literal

SettlementInputAction = Literal["arrived", "check_again", "corrected", "give_up", "send_again"]

SETTLEMENT_INPUT_ACTION_VALUES: set[SettlementInputAction] = {
    "arrived",
    "check_again",
    "corrected",
    "give_up",
    "send_again",
}


def check_settlement_input_action(value: str) -> SettlementInputAction:
    if value in SETTLEMENT_INPUT_ACTION_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SETTLEMENT_INPUT_ACTION_VALUES!r}")
