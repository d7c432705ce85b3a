from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="Source")


@_attrs_define
class Source:
    """
    Attributes:
        snippet (str):
        page (int | None):
        boxes (list[list[float]]): Left, top, right, bottom, as fractions of the page image.
    """

    snippet: str
    page: int | None
    boxes: list[list[float]]

    def to_dict(self) -> dict[str, Any]:
        snippet = self.snippet

        page: int | None
        page = self.page

        boxes = []
        for boxes_item_data in self.boxes:
            boxes_item = boxes_item_data

            boxes.append(boxes_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "snippet": snippet,
                "page": page,
                "boxes": boxes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        snippet = d.pop("snippet")

        def _parse_page(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        page = _parse_page(d.pop("page"))

        boxes = []
        _boxes = d.pop("boxes")
        for boxes_item_data in _boxes:
            boxes_item = cast(list[float], boxes_item_data)

            boxes.append(boxes_item)

        source = cls(
            snippet=snippet,
            page=page,
            boxes=boxes,
        )

        return source
