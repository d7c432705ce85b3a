from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.target_mapping_slots_additional_property_columns import TargetMappingSlotsAdditionalPropertyColumns


T = TypeVar("T", bound="TargetMappingSlotsAdditionalProperty")


@_attrs_define
class TargetMappingSlotsAdditionalProperty:
    """
    Attributes:
        to (str):
        columns (TargetMappingSlotsAdditionalPropertyColumns):
    """

    to: str
    columns: TargetMappingSlotsAdditionalPropertyColumns

    def to_dict(self) -> dict[str, Any]:
        to = self.to

        columns = self.columns.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "to": to,
                "columns": columns,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.target_mapping_slots_additional_property_columns import (
            TargetMappingSlotsAdditionalPropertyColumns,  # noqa: PLC0415
        )

        d = dict(src_dict)
        to = d.pop("to")

        columns = TargetMappingSlotsAdditionalPropertyColumns.from_dict(d.pop("columns"))

        target_mapping_slots_additional_property = cls(
            to=to,
            columns=columns,
        )

        return target_mapping_slots_additional_property
