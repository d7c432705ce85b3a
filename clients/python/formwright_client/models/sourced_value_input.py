from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.chosen_source_input import ChosenSourceInput


T = TypeVar("T", bound="SourcedValueInput")


@_attrs_define
class SourcedValueInput:
    """
    Attributes:
        value (bool | float | None | str):
        source (ChosenSourceInput | Unset): Words of the document. They must be on that page.
        accept (bool | Unset): Takes it even if it fails a check or a rule.
    """

    value: bool | float | None | str
    source: ChosenSourceInput | Unset = UNSET
    accept: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        value: bool | float | None | str
        value = self.value

        source: dict[str, Any] | Unset = UNSET
        if not isinstance(self.source, Unset):
            source = self.source.to_dict()

        accept = self.accept

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "value": value,
            }
        )
        if source is not UNSET:
            field_dict["source"] = source
        if accept is not UNSET:
            field_dict["accept"] = accept

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chosen_source_input import ChosenSourceInput  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_value(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        value = _parse_value(d.pop("value"))

        _source = d.pop("source", UNSET)
        source: ChosenSourceInput | Unset
        if isinstance(_source, Unset):
            source = UNSET
        else:
            source = ChosenSourceInput.from_dict(_source)

        accept = d.pop("accept", UNSET)

        sourced_value_input = cls(
            value=value,
            source=source,
            accept=accept,
        )

        return sourced_value_input
