from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.usage_day import UsageDay


T = TypeVar("T", bound="Usage")


@_attrs_define
class Usage:
    """
    Attributes:
        days (list[UsageDay]):
        input_tokens_this_month (int):
    """

    days: list[UsageDay]
    input_tokens_this_month: int

    def to_dict(self) -> dict[str, Any]:
        days = []
        for days_item_data in self.days:
            days_item = days_item_data.to_dict()
            days.append(days_item)

        input_tokens_this_month = self.input_tokens_this_month

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "days": days,
                "input_tokens_this_month": input_tokens_this_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.usage_day import UsageDay  # noqa: PLC0415

        d = dict(src_dict)
        days = []
        _days = d.pop("days")
        for days_item_data in _days:
            days_item = UsageDay.from_dict(days_item_data)

            days.append(days_item)

        input_tokens_this_month = d.pop("input_tokens_this_month")

        usage = cls(
            days=days,
            input_tokens_this_month=input_tokens_this_month,
        )

        return usage
