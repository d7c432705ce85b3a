from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="DayStatistics")


@_attrs_define
class DayStatistics:
    """
    Attributes:
        day (str):
        drafts (int):
        approved (int):
        values (int): Fields and slots in those drafts.
        unaided (int): Those that are filled with no person's help.
    """

    day: str
    drafts: int
    approved: int
    values: int
    unaided: int

    def to_dict(self) -> dict[str, Any]:
        day = self.day

        drafts = self.drafts

        approved = self.approved

        values = self.values

        unaided = self.unaided

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "day": day,
                "drafts": drafts,
                "approved": approved,
                "values": values,
                "unaided": unaided,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        day = d.pop("day")

        drafts = d.pop("drafts")

        approved = d.pop("approved")

        values = d.pop("values")

        unaided = d.pop("unaided")

        day_statistics = cls(
            day=day,
            drafts=drafts,
            approved=approved,
            values=values,
            unaided=unaided,
        )

        return day_statistics
