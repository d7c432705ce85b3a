from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="SavedDraft")


@_attrs_define
class SavedDraft:
    """
    Attributes:
        id (str):
        required_missing (int):
    """

    id: str
    required_missing: int

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        required_missing = self.required_missing

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "required_missing": required_missing,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        required_missing = d.pop("required_missing")

        saved_draft = cls(
            id=id,
            required_missing=required_missing,
        )

        return saved_draft
