from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Counts")


@_attrs_define
class Counts:
    """
    Attributes:
        filled (int):
        needs_review (int):
        empty (int):
        required_missing (int):
    """

    filled: int
    needs_review: int
    empty: int
    required_missing: int

    def to_dict(self) -> dict[str, Any]:
        filled = self.filled

        needs_review = self.needs_review

        empty = self.empty

        required_missing = self.required_missing

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "filled": filled,
                "needs_review": needs_review,
                "empty": empty,
                "required_missing": required_missing,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        filled = d.pop("filled")

        needs_review = d.pop("needs_review")

        empty = d.pop("empty")

        required_missing = d.pop("required_missing")

        counts = cls(
            filled=filled,
            needs_review=needs_review,
            empty=empty,
            required_missing=required_missing,
        )

        return counts
