from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="AnswerPartsItemType2")


@_attrs_define
class AnswerPartsItemType2:
    """Stands for a figure that the model typed itself, which is withheld.

    Attributes:
        type_ (Literal['unchecked']):
    """

    type_: Literal["unchecked"]

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["unchecked"], d.pop("type"))
        if type_ != "unchecked":
            raise ValueError(f"type must match const 'unchecked', got '{type_}'")

        answer_parts_item_type_2 = cls(
            type_=type_,
        )

        return answer_parts_item_type_2
