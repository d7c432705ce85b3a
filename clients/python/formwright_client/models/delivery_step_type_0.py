from typing import Literal

DeliveryStepType0 = Literal["attach", "claimed", "look", "queued", "release", "sending", "verify"]

DELIVERY_STEP_TYPE_0_VALUES: set[DeliveryStepType0] = {
    "attach",
    "claimed",
    "look",
    "queued",
    "release",
    "sending",
    "verify",
}


def check_delivery_step_type_0(value: str) -> DeliveryStepType0:
    if value in DELIVERY_STEP_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DELIVERY_STEP_TYPE_0_VALUES!r}")
