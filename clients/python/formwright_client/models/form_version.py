from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="FormVersion")


@_attrs_define
class FormVersion:
    """
    Attributes:
        version (int):
        builtin (bool):
        created_at (datetime.datetime):
    """

    version: int
    builtin: bool
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        version = self.version

        builtin = self.builtin

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "version": version,
                "builtin": builtin,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        version = d.pop("version")

        builtin = d.pop("builtin")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        form_version = cls(
            version=version,
            builtin=builtin,
            created_at=created_at,
        )

        return form_version
