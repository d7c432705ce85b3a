from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="FormInputRulesItemType1")


@_attrs_define
class FormInputRulesItemType1:
    """
    Attributes:
        product (list[str]):
        equals (str):
    """

    product: list[str]
    equals: str

    def to_dict(self) -> dict[str, Any]:
        product = self.product

        equals = self.equals

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "product": product,
                "equals": equals,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        product = cast(list[str], d.pop("product"))

        equals = d.pop("equals")

        form_input_rules_item_type_1 = cls(
            product=product,
            equals=equals,
        )

        return form_input_rules_item_type_1
