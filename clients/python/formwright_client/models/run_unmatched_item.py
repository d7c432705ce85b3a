from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="RunUnmatchedItem")


@_attrs_define
class RunUnmatchedItem:
    """
    Attributes:
        pages (list[int]):
    """

    pages: list[int]

    def to_dict(self) -> dict[str, Any]:
        pages = self.pages

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "pages": pages,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        pages = cast(list[int], d.pop("pages"))

        run_unmatched_item = cls(
            pages=pages,
        )

        return run_unmatched_item
