from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="HttpTargetInputAttach")


@_attrs_define
class HttpTargetInputAttach:
    """
    Attributes:
        url (str):
        field (str | Unset): The multipart field; `file` by default.
    """

    url: str
    field: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        field = self.field

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if field is not UNSET:
            field_dict["field"] = field

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        field = d.pop("field", UNSET)

        http_target_input_attach = cls(
            url=url,
            field=field,
        )

        return http_target_input_attach
