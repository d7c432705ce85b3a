from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.value import Value


T = TypeVar("T", bound="HistoryEntry")


@_attrs_define
class HistoryEntry:
    """
    Attributes:
        at (datetime.datetime):
        actor (None | str): Null for the run.
        key (str): A field's or slot's.
        row_id (None | str):
        column (None | str):
        value (None | Value): Null if the row was removed.
    """

    at: datetime.datetime
    actor: None | str
    key: str
    row_id: None | str
    column: None | str
    value: None | Value

    def to_dict(self) -> dict[str, Any]:
        from ..models.value import Value  # noqa: PLC0415

        at = self.at.isoformat()

        actor: None | str
        actor = self.actor

        key = self.key

        row_id: None | str
        row_id = self.row_id

        column: None | str
        column = self.column

        value: dict[str, Any] | None
        if isinstance(self.value, Value):
            value = self.value.to_dict()
        else:
            value = self.value

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "at": at,
                "actor": actor,
                "key": key,
                "row_id": row_id,
                "column": column,
                "value": value,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.value import Value  # noqa: PLC0415

        d = dict(src_dict)
        at = datetime.datetime.fromisoformat(d.pop("at"))

        def _parse_actor(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        actor = _parse_actor(d.pop("actor"))

        key = d.pop("key")

        def _parse_row_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        row_id = _parse_row_id(d.pop("row_id"))

        def _parse_column(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        column = _parse_column(d.pop("column"))

        def _parse_value(data: object) -> None | Value:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                value_type_0 = Value.from_dict(data)

                return value_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Value, data)

        value = _parse_value(d.pop("value"))

        history_entry = cls(
            at=at,
            actor=actor,
            key=key,
            row_id=row_id,
            column=column,
            value=value,
        )

        return history_entry
