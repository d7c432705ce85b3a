from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.model_mode_input import ModelModeInput, check_model_mode_input
from ..types import UNSET, Unset

T = TypeVar("T", bound="ModelChoiceInput")


@_attrs_define
class ModelChoiceInput:
    """`own` needs `base_url` and `name`. The stored key is kept only while the address stays.

    Attributes:
        mode (ModelModeInput): Whose model is used. One never stands in for another.
        base_url (str | Unset):
        name (str | Unset):
        api_key (str | Unset): Stored encrypted, and never shown again.
    """

    mode: ModelModeInput
    base_url: str | Unset = UNSET
    name: str | Unset = UNSET
    api_key: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        mode: str = self.mode

        base_url = self.base_url

        name = self.name

        api_key = self.api_key

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "mode": mode,
            }
        )
        if base_url is not UNSET:
            field_dict["base_url"] = base_url
        if name is not UNSET:
            field_dict["name"] = name
        if api_key is not UNSET:
            field_dict["api_key"] = api_key

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        mode = check_model_mode_input(d.pop("mode"))

        base_url = d.pop("base_url", UNSET)

        name = d.pop("name", UNSET)

        api_key = d.pop("api_key", UNSET)

        model_choice_input = cls(
            mode=mode,
            base_url=base_url,
            name=name,
            api_key=api_key,
        )

        return model_choice_input
