from typing import Literal

CreateWebhookBodyEventsItem = Literal[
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

CREATE_WEBHOOK_BODY_EVENTS_ITEM_VALUES: set[CreateWebhookBodyEventsItem] = {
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


def check_create_webhook_body_events_item(value: str) -> CreateWebhookBodyEventsItem:
    if value in CREATE_WEBHOOK_BODY_EVENTS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {CREATE_WEBHOOK_BODY_EVENTS_ITEM_VALUES!r}")
