from typing import Literal

ListWebhookMessagesState = Literal["delivered", "failed", "pending"]

LIST_WEBHOOK_MESSAGES_STATE_VALUES: set[ListWebhookMessagesState] = {
    "delivered",
    "failed",
    "pending",
}


def check_list_webhook_messages_state(value: str) -> ListWebhookMessagesState:
    if value in LIST_WEBHOOK_MESSAGES_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_WEBHOOK_MESSAGES_STATE_VALUES!r}")
