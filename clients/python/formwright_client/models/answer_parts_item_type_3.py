from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="AnswerPartsItemType3")


@_attrs_define
class AnswerPartsItemType3:
    """
    Attributes:
        type_ (Literal['table']):
        title (str):
        columns (list[str]):
        rows (list[list[None | str]]):
    """

    type_: Literal["table"]
    title: str
    columns: list[str]
    rows: list[list[None | str]]

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        title = self.title

        columns = self.columns

        rows = []
        for rows_item_data in self.rows:
            rows_item = []
            for rows_item_item_data in rows_item_data:
                rows_item_item: None | str
                rows_item_item = rows_item_item_data
                rows_item.append(rows_item_item)

            rows.append(rows_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "title": title,
                "columns": columns,
                "rows": rows,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table"], d.pop("type"))
        if type_ != "table":
            raise ValueError(f"type must match const 'table', got '{type_}'")

        title = d.pop("title")

        columns = cast(list[str], d.pop("columns"))

        rows = []
        _rows = d.pop("rows")
        for rows_item_data in _rows:
            rows_item = []
            _rows_item = rows_item_data
            for rows_item_item_data in _rows_item:

                def _parse_rows_item_item(data: object) -> None | str:
                    if data is None:
                        return data
                    return cast(None | str, data)

                rows_item_item = _parse_rows_item_item(rows_item_item_data)

                rows_item.append(rows_item_item)

            rows.append(rows_item)

        answer_parts_item_type_3 = cls(
            type_=type_,
            title=title,
            columns=columns,
            rows=rows,
        )

        return answer_parts_item_type_3
