from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.model_mode import ModelMode, check_model_mode

T = TypeVar("T", bound="ModelSettings")


@_attrs_define
class ModelSettings:
    """
    Attributes:
        mode (ModelMode): Whose model is used. One never stands in for another.
        base_url (None | str):
        name (None | str):
        has_api_key (bool):
    """

    mode: ModelMode
    base_url: None | str
    name: None | str
    has_api_key: bool

    def to_dict(self) -> dict[str, Any]:
        mode: str = self.mode

        base_url: None | str
        base_url = self.base_url

        name: None | str
        name = self.name

        has_api_key = self.has_api_key

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "mode": mode,
                "base_url": base_url,
                "name": name,
                "has_api_key": has_api_key,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        mode = check_model_mode(d.pop("mode"))

        def _parse_base_url(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        base_url = _parse_base_url(d.pop("base_url"))

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        has_api_key = d.pop("has_api_key")

        model_settings = cls(
            mode=mode,
            base_url=base_url,
            name=name,
            has_api_key=has_api_key,
        )

        return model_settings
