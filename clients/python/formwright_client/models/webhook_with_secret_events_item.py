from typing import Literal

WebhookWithSecretEventsItem = Literal[
    "batch.ended",
    "delivery.created",
    "delivery.duplicate",
    "delivery.mismatch",
    "delivery.needs_person",
    "delivery.rejected",
    "delivery.unknown",
    "delivery.verified",
    "draft.approved",
    "draft.held",
    "draft.returned",
    "draft.submitted",
    "run.ended",
    "target.paused",
    "target.resumed",
]

WEBHOOK_WITH_SECRET_EVENTS_ITEM_VALUES: set[WebhookWithSecretEventsItem] = {
    "batch.ended",
    "delivery.created",
    "delivery.duplicate",
    "delivery.mismatch",
    "delivery.needs_person",
    "delivery.rejected",
    "delivery.unknown",
    "delivery.verified",
    "draft.approved",
    "draft.held",
    "draft.returned",
    "draft.submitted",
    "run.ended",
    "target.paused",
    "target.resumed",
}


def check_webhook_with_secret_events_item(value: str) -> WebhookWithSecretEventsItem:
    if value in WEBHOOK_WITH_SECRET_EVENTS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {WEBHOOK_WITH_SECRET_EVENTS_ITEM_VALUES!r}")
