from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Overdue")


@_attrs_define
class Overdue:
    """
    Attributes:
        documents (int):
    """

    documents: int

    def to_dict(self) -> dict[str, Any]:
        documents = self.documents

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "documents": documents,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        documents = d.pop("documents")

        overdue = cls(
            documents=documents,
        )

        return overdue
