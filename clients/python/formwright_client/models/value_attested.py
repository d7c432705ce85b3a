from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="ValueAttested")


@_attrs_define
class ValueAttested:
    """What the file's own invoice data gives here, and how many lines it has, if that data adds up.

    Attributes:
        value (bool | float | None | str):
        lines (int):
    """

    value: bool | float | None | str
    lines: int

    def to_dict(self) -> dict[str, Any]:
        value: bool | float | None | str
        value = self.value

        lines = self.lines

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "value": value,
                "lines": lines,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_value(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        value = _parse_value(d.pop("value"))

        lines = d.pop("lines")

        value_attested = cls(
            value=value,
            lines=lines,
        )

        return value_attested
