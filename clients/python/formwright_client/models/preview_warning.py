from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.preview_warning_code import PreviewWarningCode, check_preview_warning_code

T = TypeVar("T", bound="PreviewWarning")


@_attrs_define
class PreviewWarning:
    """
    Attributes:
        code (PreviewWarningCode):
        key (None | str): The field, slot or `slot.column` that it is about.
        message (str):
    """

    code: PreviewWarningCode
    key: None | str
    message: str

    def to_dict(self) -> dict[str, Any]:
        code: str = self.code

        key: None | str
        key = self.key

        message = self.message

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
                "key": key,
                "message": message,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = check_preview_warning_code(d.pop("code"))

        def _parse_key(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        key = _parse_key(d.pop("key"))

        message = d.pop("message")

        preview_warning = cls(
            code=code,
            key=key,
            message=message,
        )

        return preview_warning
