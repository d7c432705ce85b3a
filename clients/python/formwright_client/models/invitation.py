from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Invitation")


@_attrs_define
class Invitation:
    """
    Attributes:
        link (str):
        expires_at (datetime.datetime):
    """

    link: str
    expires_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        link = self.link

        expires_at = self.expires_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "link": link,
                "expires_at": expires_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        link = d.pop("link")

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        invitation = cls(
            link=link,
            expires_at=expires_at,
        )

        return invitation
