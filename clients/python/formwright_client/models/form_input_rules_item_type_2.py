from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="FormInputRulesItemType2")


@_attrs_define
class FormInputRulesItemType2:
    """
    Attributes:
        order (list[str]):
    """

    order: list[str]

    def to_dict(self) -> dict[str, Any]:
        order = self.order

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "order": order,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        order = cast(list[str], d.pop("order"))

        form_input_rules_item_type_2 = cls(
            order=order,
        )

        return form_input_rules_item_type_2
