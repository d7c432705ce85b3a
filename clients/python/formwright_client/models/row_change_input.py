from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.row_change_input_cells import RowChangeInputCells


T = TypeVar("T", bound="RowChangeInput")


@_attrs_define
class RowChangeInput:
    """
    Attributes:
        slot (str):
        id (str | Unset): One of the slot's `row_ids`. With none, a row is added.
        add (bool | Unset): Adds a row under the `id` given.
        remove (bool | Unset):
        cells (RowChangeInputCells | Unset):
    """

    slot: str
    id: str | Unset = UNSET
    add: bool | Unset = UNSET
    remove: bool | Unset = UNSET
    cells: RowChangeInputCells | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        slot = self.slot

        id = self.id

        add = self.add

        remove = self.remove

        cells: dict[str, Any] | Unset = UNSET
        if not isinstance(self.cells, Unset):
            cells = self.cells.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "slot": slot,
            }
        )
        if id is not UNSET:
            field_dict["id"] = id
        if add is not UNSET:
            field_dict["add"] = add
        if remove is not UNSET:
            field_dict["remove"] = remove
        if cells is not UNSET:
            field_dict["cells"] = cells

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.row_change_input_cells import RowChangeInputCells  # noqa: PLC0415

        d = dict(src_dict)
        slot = d.pop("slot")

        id = d.pop("id", UNSET)

        add = d.pop("add", UNSET)

        remove = d.pop("remove", UNSET)

        _cells = d.pop("cells", UNSET)
        cells: RowChangeInputCells | Unset
        if isinstance(_cells, Unset):
            cells = UNSET
        else:
            cells = RowChangeInputCells.from_dict(_cells)

        row_change_input = cls(
            slot=slot,
            id=id,
            add=add,
            remove=remove,
            cells=cells,
        )

        return row_change_input
