from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="Organisation")


@_attrs_define
class Organisation:
    """
    Attributes:
        id (str):
        name (str):
        aliases (list[str]):
    """

    id: str
    name: str
    aliases: list[str]

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        aliases = self.aliases

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "name": name,
                "aliases": aliases,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        aliases = cast(list[str], d.pop("aliases"))

        organisation = cls(
            id=id,
            name=name,
            aliases=aliases,
        )

        return organisation
