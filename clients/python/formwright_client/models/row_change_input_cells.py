from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.acceptance_input import AcceptanceInput
    from ..models.sourced_value_input import SourcedValueInput


T = TypeVar("T", bound="RowChangeInputCells")


@_attrs_define
class RowChangeInputCells:
    additional_properties: dict[str, AcceptanceInput | bool | float | None | SourcedValueInput | str] = _attrs_field(
        init=False, factory=dict
    )

    def to_dict(self) -> dict[str, Any]:
        from ..models.acceptance_input import AcceptanceInput  # noqa: PLC0415
        from ..models.sourced_value_input import SourcedValueInput  # noqa: PLC0415

        field_dict: dict[str, Any] = {}
        for prop_name, prop in self.additional_properties.items():
            if isinstance(prop, SourcedValueInput):
                field_dict[prop_name] = prop.to_dict()
            elif isinstance(prop, AcceptanceInput):
                field_dict[prop_name] = prop.to_dict()
            else:
                field_dict[prop_name] = prop

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.acceptance_input import AcceptanceInput  # noqa: PLC0415
        from ..models.sourced_value_input import SourcedValueInput  # noqa: PLC0415

        d = dict(src_dict)
        row_change_input_cells = cls()

        additional_properties = {}
        for prop_name, prop_dict in d.items():

            def _parse_additional_property(
                data: object,
            ) -> AcceptanceInput | bool | float | None | SourcedValueInput | str:
                if data is None:
                    return data
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_value_change_input_type_1 = SourcedValueInput.from_dict(data)

                    return componentsschemas_value_change_input_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_value_change_input_type_2 = AcceptanceInput.from_dict(data)

                    return componentsschemas_value_change_input_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(AcceptanceInput | bool | float | None | SourcedValueInput | str, data)

            additional_property = _parse_additional_property(prop_dict)

            additional_properties[prop_name] = additional_property

        row_change_input_cells.additional_properties = additional_properties
        return row_change_input_cells

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> AcceptanceInput | bool | float | None | SourcedValueInput | str:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: AcceptanceInput | bool | float | None | SourcedValueInput | str) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
