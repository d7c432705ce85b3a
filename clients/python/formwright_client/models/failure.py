from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Failure")


@_attrs_define
class Failure:
    """
    Attributes:
        code (str):
        stage (str):
        message (str):
    """

    code: str
    stage: str
    message: str

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        stage = self.stage

        message = self.message

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
                "stage": stage,
                "message": message,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = d.pop("code")

        stage = d.pop("stage")

        message = d.pop("message")

        failure = cls(
            code=code,
            stage=stage,
            message=message,
        )

        return failure
