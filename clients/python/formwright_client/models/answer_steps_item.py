from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="AnswerStepsItem")


@_attrs_define
class AnswerStepsItem:
    """
    Attributes:
        tool (str):
        ok (bool):
    """

    tool: str
    ok: bool

    def to_dict(self) -> dict[str, Any]:
        tool = self.tool

        ok = self.ok

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "tool": tool,
                "ok": ok,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        tool = d.pop("tool")

        ok = d.pop("ok")

        answer_steps_item = cls(
            tool=tool,
            ok=ok,
        )

        return answer_steps_item
