from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.draft_changes_input_fields import DraftChangesInputFields
    from ..models.row_change_input import RowChangeInput


T = TypeVar("T", bound="DraftChangesInput")


@_attrs_define
class DraftChangesInput:
    """
    Attributes:
        fields (DraftChangesInputFields | Unset):
        rows (list[RowChangeInput] | Unset):
        accept_slots (list[str] | Unset): Tables that are whole, although the run could not read to their end.
    """

    fields: DraftChangesInputFields | Unset = UNSET
    rows: list[RowChangeInput] | Unset = UNSET
    accept_slots: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] | Unset = UNSET
        if not isinstance(self.fields, Unset):
            fields = self.fields.to_dict()

        rows: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.rows, Unset):
            rows = []
            for rows_item_data in self.rows:
                rows_item = rows_item_data.to_dict()
                rows.append(rows_item)

        accept_slots: list[str] | Unset = UNSET
        if not isinstance(self.accept_slots, Unset):
            accept_slots = self.accept_slots

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if fields is not UNSET:
            field_dict["fields"] = fields
        if rows is not UNSET:
            field_dict["rows"] = rows
        if accept_slots is not UNSET:
            field_dict["accept_slots"] = accept_slots

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.draft_changes_input_fields import DraftChangesInputFields  # noqa: PLC0415
        from ..models.row_change_input import RowChangeInput  # noqa: PLC0415

        d = dict(src_dict)
        _fields = d.pop("fields", UNSET)
        fields: DraftChangesInputFields | Unset
        if isinstance(_fields, Unset):
            fields = UNSET
        else:
            fields = DraftChangesInputFields.from_dict(_fields)

        _rows = d.pop("rows", UNSET)
        rows: list[RowChangeInput] | Unset = UNSET
        if _rows is not UNSET:
            rows = []
            for rows_item_data in _rows:
                rows_item = RowChangeInput.from_dict(rows_item_data)

                rows.append(rows_item)

        accept_slots = cast(list[str], d.pop("accept_slots", UNSET))

        draft_changes_input = cls(
            fields=fields,
            rows=rows,
            accept_slots=accept_slots,
        )

        return draft_changes_input
