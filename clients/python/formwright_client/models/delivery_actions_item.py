from typing import Literal

DeliveryActionsItem = Literal["arrived", "check_again", "corrected", "give_up", "send_again"]

DELIVERY_ACTIONS_ITEM_VALUES: set[DeliveryActionsItem] = {
    "arrived",
    "check_again",
    "corrected",
    "give_up",
    "send_again",
}


def check_delivery_actions_item(value: str) -> DeliveryActionsItem:
    if value in DELIVERY_ACTIONS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DELIVERY_ACTIONS_ITEM_VALUES!r}")
