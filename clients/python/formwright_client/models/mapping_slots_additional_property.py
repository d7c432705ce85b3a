from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.mapping_slots_additional_property_columns import MappingSlotsAdditionalPropertyColumns


T = TypeVar("T", bound="MappingSlotsAdditionalProperty")


@_attrs_define
class MappingSlotsAdditionalProperty:
    """
    Attributes:
        to (str):
        columns (MappingSlotsAdditionalPropertyColumns):
    """

    to: str
    columns: MappingSlotsAdditionalPropertyColumns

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
        from ..models.mapping_slots_additional_property_columns import MappingSlotsAdditionalPropertyColumns  # noqa: PLC0415

        d = dict(src_dict)
        to = d.pop("to")

        columns = MappingSlotsAdditionalPropertyColumns.from_dict(d.pop("columns"))

        mapping_slots_additional_property = cls(
            to=to,
            columns=columns,
        )

        return mapping_slots_additional_property
