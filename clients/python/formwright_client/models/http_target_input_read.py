from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="HttpTargetInputRead")


@_attrs_define
class HttpTargetInputRead:
    """
    Attributes:
        url (str):
        record (str | Unset): Where the record is in the reply, if it is not the whole.
    """

    url: str
    record: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        record = self.record

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if record is not UNSET:
            field_dict["record"] = record

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        record = d.pop("record", UNSET)

        http_target_input_read = cls(
            url=url,
            record=record,
        )

        return http_target_input_read
