from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="Difference")


@_attrs_define
class Difference:
    """
    Attributes:
        key (str): A field, `slot.column`, or a slot whose number of rows differs.
        row (int | None): From 0, among the rows that were sent.
        sent (bool | float | None | str):
        found (bool | float | None | str):
    """

    key: str
    row: int | None
    sent: bool | float | None | str
    found: bool | float | None | str

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        row: int | None
        row = self.row

        sent: bool | float | None | str
        sent = self.sent

        found: bool | float | None | str
        found = self.found

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "row": row,
                "sent": sent,
                "found": found,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        key = d.pop("key")

        def _parse_row(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        row = _parse_row(d.pop("row"))

        def _parse_sent(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        sent = _parse_sent(d.pop("sent"))

        def _parse_found(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        found = _parse_found(d.pop("found"))

        difference = cls(
            key=key,
            row=row,
            sent=sent,
            found=found,
        )

        return difference
