from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="HttpTargetInputCreate")


@_attrs_define
class HttpTargetInputCreate:
    """
    Attributes:
        url (str):
        id (str | Unset): Where the new record's id is in the reply; `id` by default.
    """

    url: str
    id: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        id = self.id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if id is not UNSET:
            field_dict["id"] = id

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        id = d.pop("id", UNSET)

        http_target_input_create = cls(
            url=url,
            id=id,
        )

        return http_target_input_create
