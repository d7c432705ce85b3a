from typing import Literal

WebhookEventsItem = Literal[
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

WEBHOOK_EVENTS_ITEM_VALUES: set[WebhookEventsItem] = {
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


def check_webhook_events_item(value: str) -> WebhookEventsItem:
    if value in WEBHOOK_EVENTS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {WEBHOOK_EVENTS_ITEM_VALUES!r}")
