from typing import Literal

WebhookMessageState = Literal["delivered", "failed", "pending"]

WEBHOOK_MESSAGE_STATE_VALUES: set[WebhookMessageState] = {
    "delivered",
    "failed",
    "pending",
}


def check_webhook_message_state(value: str) -> WebhookMessageState:
    if value in WEBHOOK_MESSAGE_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {WEBHOOK_MESSAGE_STATE_VALUES!r}")
