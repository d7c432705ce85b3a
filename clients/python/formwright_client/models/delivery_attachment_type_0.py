from typing import Literal

DeliveryAttachmentType0 = Literal["attached", "failed", "pending", "sending", "unknown"]

DELIVERY_ATTACHMENT_TYPE_0_VALUES: set[DeliveryAttachmentType0] = {
    "attached",
    "failed",
    "pending",
    "sending",
    "unknown",
}


def check_delivery_attachment_type_0(value: str) -> DeliveryAttachmentType0:
    if value in DELIVERY_ATTACHMENT_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {DELIVERY_ATTACHMENT_TYPE_0_VALUES!r}")
