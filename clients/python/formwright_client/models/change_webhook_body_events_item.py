from typing import Literal

ChangeWebhookBodyEventsItem = Literal[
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

CHANGE_WEBHOOK_BODY_EVENTS_ITEM_VALUES: set[ChangeWebhookBodyEventsItem] = {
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


def check_change_webhook_body_events_item(value: str) -> ChangeWebhookBodyEventsItem:
    if value in CHANGE_WEBHOOK_BODY_EVENTS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {CHANGE_WEBHOOK_BODY_EVENTS_ITEM_VALUES!r}")
