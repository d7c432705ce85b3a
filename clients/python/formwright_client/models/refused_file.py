from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="RefusedFile")


@_attrs_define
class RefusedFile:
    """
    Attributes:
        file (str): The file's name.
        code (str):
        message (str):
    """

    file: str
    code: str
    message: str

    def to_dict(self) -> dict[str, Any]:
        file = self.file

        code = self.code

        message = self.message

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "file": file,
                "code": code,
                "message": message,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        file = d.pop("file")

        code = d.pop("code")

        message = d.pop("message")

        refused_file = cls(
            file=file,
            code=code,
            message=message,
        )

        return refused_file
