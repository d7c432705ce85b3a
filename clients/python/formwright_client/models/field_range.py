from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.field_range_take import FieldRangeTake, check_field_range_take

T = TypeVar("T", bound="FieldRange")


@_attrs_define
class FieldRange:
    """
    Attributes:
        labels (list[str]):
        take (FieldRangeTake):
    """

    labels: list[str]
    take: FieldRangeTake

    def to_dict(self) -> dict[str, Any]:
        labels = self.labels

        take: str = self.take

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "labels": labels,
                "take": take,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        labels = cast(list[str], d.pop("labels"))

        take = check_field_range_take(d.pop("take"))

        field_range = cls(
            labels=labels,
            take=take,
        )

        return field_range
