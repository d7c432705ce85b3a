from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.slot_input_kind import SlotInputKind, check_slot_input_kind
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.field_input import FieldInput


T = TypeVar("T", bound="SlotInput")


@_attrs_define
class SlotInput:
    """
    Attributes:
        key (str):
        label (str):
        kind (SlotInputKind):
        columns (list[FieldInput]):
        aliases (list[str] | Unset):
        required (bool | Unset):
    """

    key: str
    label: str
    kind: SlotInputKind
    columns: list[FieldInput]
    aliases: list[str] | Unset = UNSET
    required: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        label = self.label

        kind: str = self.kind

        columns = []
        for columns_item_data in self.columns:
            columns_item = columns_item_data.to_dict()
            columns.append(columns_item)

        aliases: list[str] | Unset = UNSET
        if not isinstance(self.aliases, Unset):
            aliases = self.aliases

        required = self.required

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "label": label,
                "kind": kind,
                "columns": columns,
            }
        )
        if aliases is not UNSET:
            field_dict["aliases"] = aliases
        if required is not UNSET:
            field_dict["required"] = required

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.field_input import FieldInput  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        label = d.pop("label")

        kind = check_slot_input_kind(d.pop("kind"))

        columns = []
        _columns = d.pop("columns")
        for columns_item_data in _columns:
            columns_item = FieldInput.from_dict(columns_item_data)

            columns.append(columns_item)

        aliases = cast(list[str], d.pop("aliases", UNSET))

        required = d.pop("required", UNSET)

        slot_input = cls(
            key=key,
            label=label,
            kind=kind,
            columns=columns,
            aliases=aliases,
            required=required,
        )

        return slot_input
