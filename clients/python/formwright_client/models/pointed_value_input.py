from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.chosen_source_input import ChosenSourceInput


T = TypeVar("T", bound="PointedValueInput")


@_attrs_define
class PointedValueInput:
    """
    Attributes:
        run_id (str):
        source (ChosenSourceInput): Words of the document. They must be on that page.
    """

    run_id: str
    source: ChosenSourceInput
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        run_id = self.run_id

        source = self.source.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "run_id": run_id,
                "source": source,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chosen_source_input import ChosenSourceInput  # noqa: PLC0415

        d = dict(src_dict)
        run_id = d.pop("run_id")

        source = ChosenSourceInput.from_dict(d.pop("source"))

        pointed_value_input = cls(
            run_id=run_id,
            source=source,
        )

        pointed_value_input.additional_properties = d
        return pointed_value_input

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
