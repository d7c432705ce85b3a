from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="HandedOver")


@_attrs_define
class HandedOver:
    """
    Attributes:
        drafts (int):
        returned (int):
    """

    drafts: int
    returned: int

    def to_dict(self) -> dict[str, Any]:
        drafts = self.drafts

        returned = self.returned

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "drafts": drafts,
                "returned": returned,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        drafts = d.pop("drafts")

        returned = d.pop("returned")

        handed_over = cls(
            drafts=drafts,
            returned=returned,
        )

        return handed_over
