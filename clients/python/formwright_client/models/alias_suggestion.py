from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="AliasSuggestion")


@_attrs_define
class AliasSuggestion:
    """
    Attributes:
        field (str):
        alias (str):
        drafts (int):
    """

    field: str
    alias: str
    drafts: int

    def to_dict(self) -> dict[str, Any]:
        field = self.field

        alias = self.alias

        drafts = self.drafts

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "field": field,
                "alias": alias,
                "drafts": drafts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        field = d.pop("field")

        alias = d.pop("alias")

        drafts = d.pop("drafts")

        alias_suggestion = cls(
            field=field,
            alias=alias,
            drafts=drafts,
        )

        return alias_suggestion
