from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.history_entry import HistoryEntry
    from ..models.review_step import ReviewStep


T = TypeVar("T", bound="History")


@_attrs_define
class History:
    """
    Attributes:
        items (list[HistoryEntry]):
        steps (list[ReviewStep]):
    """

    items: list[HistoryEntry]
    steps: list[ReviewStep]

    def to_dict(self) -> dict[str, Any]:
        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        steps = []
        for steps_item_data in self.steps:
            steps_item = steps_item_data.to_dict()
            steps.append(steps_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "items": items,
                "steps": steps,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.history_entry import HistoryEntry  # noqa: PLC0415
        from ..models.review_step import ReviewStep  # noqa: PLC0415

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = HistoryEntry.from_dict(items_item_data)

            items.append(items_item)

        steps = []
        _steps = d.pop("steps")
        for steps_item_data in _steps:
            steps_item = ReviewStep.from_dict(steps_item_data)

            steps.append(steps_item)

        history = cls(
            items=items,
            steps=steps,
        )

        return history
