from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="DocumentDetails")


@_attrs_define
class DocumentDetails:
    """
    Attributes:
        id (str):
        name (str):
        size (int):
        sha256 (str):
        unsettled_deliveries (int): Those that are under way, or wait for a person.
    """

    id: str
    name: str
    size: int
    sha256: str
    unsettled_deliveries: int

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        size = self.size

        sha256 = self.sha256

        unsettled_deliveries = self.unsettled_deliveries

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "name": name,
                "size": size,
                "sha256": sha256,
                "unsettled_deliveries": unsettled_deliveries,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        size = d.pop("size")

        sha256 = d.pop("sha256")

        unsettled_deliveries = d.pop("unsettled_deliveries")

        document_details = cls(
            id=id,
            name=name,
            size=size,
            sha256=sha256,
            unsettled_deliveries=unsettled_deliveries,
        )

        return document_details
