from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.field_suggestion_type import FieldSuggestionType, check_field_suggestion_type

T = TypeVar("T", bound="FieldSuggestion")


@_attrs_define
class FieldSuggestion:
    """
    Attributes:
        label (str):
        type_ (FieldSuggestionType):
    """

    label: str
    type_: FieldSuggestionType

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        type_: str = self.type_

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "label": label,
                "type": type_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label")

        type_ = check_field_suggestion_type(d.pop("type"))

        field_suggestion = cls(
            label=label,
            type_=type_,
        )

        return field_suggestion
