from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.webhook_with_secret_events_item import WebhookWithSecretEventsItem, check_webhook_with_secret_events_item

T = TypeVar("T", bound="WebhookWithSecret")


@_attrs_define
class WebhookWithSecret:
    """
    Attributes:
        url (str):
        events (list[WebhookWithSecretEventsItem]): With none, all.
        enabled (bool):
        id (str):
        created_at (datetime.datetime):
        secret (str): Shown only now.
    """

    url: str
    events: list[WebhookWithSecretEventsItem]
    enabled: bool
    id: str
    created_at: datetime.datetime
    secret: str

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        events = []
        for events_item_data in self.events:
            events_item: str = events_item_data
            events.append(events_item)

        enabled = self.enabled

        id = self.id

        created_at = self.created_at.isoformat()

        secret = self.secret

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
                "events": events,
                "enabled": enabled,
                "id": id,
                "created_at": created_at,
                "secret": secret,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        events = []
        _events = d.pop("events")
        for events_item_data in _events:
            events_item = check_webhook_with_secret_events_item(events_item_data)

            events.append(events_item)

        enabled = d.pop("enabled")

        id = d.pop("id")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        secret = d.pop("secret")

        webhook_with_secret = cls(
            url=url,
            events=events,
            enabled=enabled,
            id=id,
            created_at=created_at,
            secret=secret,
        )

        return webhook_with_secret
