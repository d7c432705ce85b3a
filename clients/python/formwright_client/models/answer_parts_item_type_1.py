from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="AnswerPartsItemType1")


@_attrs_define
class AnswerPartsItemType1:
    """Taken or worked out by code from a tool's result.

    Attributes:
        type_ (Literal['figure']):
        text (str):
    """

    type_: Literal["figure"]
    text: str

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        text = self.text

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "text": text,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["figure"], d.pop("type"))
        if type_ != "figure":
            raise ValueError(f"type must match const 'figure', got '{type_}'")

        text = d.pop("text")

        answer_parts_item_type_1 = cls(
            type_=type_,
            text=text,
        )

        return answer_parts_item_type_1
