from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="FormInputRulesItemType0")


@_attrs_define
class FormInputRulesItemType0:
    """
    Attributes:
        sum_ (list[str]):
        equals (str):
        minus (list[str] | Unset):
        optional (list[str] | Unset): Terms that count as zero when the document has none.
    """

    sum_: list[str]
    equals: str
    minus: list[str] | Unset = UNSET
    optional: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        sum_ = self.sum_

        equals = self.equals

        minus: list[str] | Unset = UNSET
        if not isinstance(self.minus, Unset):
            minus = self.minus

        optional: list[str] | Unset = UNSET
        if not isinstance(self.optional, Unset):
            optional = self.optional

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "sum": sum_,
                "equals": equals,
            }
        )
        if minus is not UNSET:
            field_dict["minus"] = minus
        if optional is not UNSET:
            field_dict["optional"] = optional

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        sum_ = cast(list[str], d.pop("sum"))

        equals = d.pop("equals")

        minus = cast(list[str], d.pop("minus", UNSET))

        optional = cast(list[str], d.pop("optional", UNSET))

        form_input_rules_item_type_0 = cls(
            sum_=sum_,
            equals=equals,
            minus=minus,
            optional=optional,
        )

        return form_input_rules_item_type_0
