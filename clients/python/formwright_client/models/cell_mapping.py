from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.cell_mapping_values import CellMappingValues


T = TypeVar("T", bound="CellMapping")


@_attrs_define
class CellMapping:
    """
    Attributes:
        to (str):
        as_ (Literal['number'] | Unset): Sends money or a decimal as a JSON number instead of a string.
        values (CellMappingValues | Unset): The target's own code for each value.
        date_format (str | Unset):
        decimals (int | Unset): How many decimals the target keeps.
        max_length (int | Unset): How many characters the target keeps.
    """

    to: str
    as_: Literal["number"] | Unset = UNSET
    values: CellMappingValues | Unset = UNSET
    date_format: str | Unset = UNSET
    decimals: int | Unset = UNSET
    max_length: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        to = self.to

        as_ = self.as_

        values: dict[str, Any] | Unset = UNSET
        if not isinstance(self.values, Unset):
            values = self.values.to_dict()

        date_format = self.date_format

        decimals = self.decimals

        max_length = self.max_length

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "to": to,
            }
        )
        if as_ is not UNSET:
            field_dict["as"] = as_
        if values is not UNSET:
            field_dict["values"] = values
        if date_format is not UNSET:
            field_dict["date_format"] = date_format
        if decimals is not UNSET:
            field_dict["decimals"] = decimals
        if max_length is not UNSET:
            field_dict["max_length"] = max_length

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cell_mapping_values import CellMappingValues  # noqa: PLC0415

        d = dict(src_dict)
        to = d.pop("to")

        as_ = cast(Literal["number"] | Unset, d.pop("as", UNSET))
        if as_ != "number" and not isinstance(as_, Unset):
            raise ValueError(f"as must match const 'number', got '{as_}'")

        _values = d.pop("values", UNSET)
        values: CellMappingValues | Unset
        if isinstance(_values, Unset):
            values = UNSET
        else:
            values = CellMappingValues.from_dict(_values)

        date_format = d.pop("date_format", UNSET)

        decimals = d.pop("decimals", UNSET)

        max_length = d.pop("max_length", UNSET)

        cell_mapping = cls(
            to=to,
            as_=as_,
            values=values,
            date_format=date_format,
            decimals=decimals,
            max_length=max_length,
        )

        return cell_mapping
