from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="FormRulesItemType0")


@_attrs_define
class FormRulesItemType0:
    """
    Attributes:
        sum_ (list[str]):
        equals (str):
    """

    sum_: list[str]
    equals: str

    def to_dict(self) -> dict[str, Any]:
        sum_ = self.sum_

        equals = self.equals

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "sum": sum_,
                "equals": equals,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        sum_ = cast(list[str], d.pop("sum"))

        equals = d.pop("equals")

        form_rules_item_type_0 = cls(
            sum_=sum_,
            equals=equals,
        )

        return form_rules_item_type_0
