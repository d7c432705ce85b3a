from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.field_input_range_take import FieldInputRangeTake, check_field_input_range_take

T = TypeVar("T", bound="FieldInputRange")


@_attrs_define
class FieldInputRange:
    """
    Attributes:
        labels (list[str]):
        take (FieldInputRangeTake):
    """

    labels: list[str]
    take: FieldInputRangeTake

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

        take = check_field_input_range_take(d.pop("take"))

        field_input_range = cls(
            labels=labels,
            take=take,
        )

        return field_input_range
