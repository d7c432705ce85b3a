from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="FieldInputOptionsItem")


@_attrs_define
class FieldInputOptionsItem:
    """
    Attributes:
        value (str):
        label (str | Unset):
        aliases (list[str] | Unset):
    """

    value: str
    label: str | Unset = UNSET
    aliases: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        value = self.value

        label = self.label

        aliases: list[str] | Unset = UNSET
        if not isinstance(self.aliases, Unset):
            aliases = self.aliases

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "value": value,
            }
        )
        if label is not UNSET:
            field_dict["label"] = label
        if aliases is not UNSET:
            field_dict["aliases"] = aliases

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        value = d.pop("value")

        label = d.pop("label", UNSET)

        aliases = cast(list[str], d.pop("aliases", UNSET))

        field_input_options_item = cls(
            value=value,
            label=label,
            aliases=aliases,
        )

        return field_input_options_item
