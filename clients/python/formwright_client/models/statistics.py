from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.day_statistics import DayStatistics
    from ..models.field_corrections import FieldCorrections


T = TypeVar("T", bound="Statistics")


@_attrs_define
class Statistics:
    """
    Attributes:
        days (list[DayStatistics]):
        corrections (list[FieldCorrections]):
    """

    days: list[DayStatistics]
    corrections: list[FieldCorrections]

    def to_dict(self) -> dict[str, Any]:
        days = []
        for days_item_data in self.days:
            days_item = days_item_data.to_dict()
            days.append(days_item)

        corrections = []
        for corrections_item_data in self.corrections:
            corrections_item = corrections_item_data.to_dict()
            corrections.append(corrections_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "days": days,
                "corrections": corrections,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.day_statistics import DayStatistics  # noqa: PLC0415
        from ..models.field_corrections import FieldCorrections  # noqa: PLC0415

        d = dict(src_dict)
        days = []
        _days = d.pop("days")
        for days_item_data in _days:
            days_item = DayStatistics.from_dict(days_item_data)

            days.append(days_item)

        corrections = []
        _corrections = d.pop("corrections")
        for corrections_item_data in _corrections:
            corrections_item = FieldCorrections.from_dict(corrections_item_data)

            corrections.append(corrections_item)

        statistics = cls(
            days=days,
            corrections=corrections,
        )

        return statistics
