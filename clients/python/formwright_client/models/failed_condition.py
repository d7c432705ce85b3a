from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.failed_condition_condition import FailedConditionCondition, check_failed_condition_condition

T = TypeVar("T", bound="FailedCondition")


@_attrs_define
class FailedCondition:
    """
    Attributes:
        condition (FailedConditionCondition):
        key (None | str):
        message (str):
    """

    condition: FailedConditionCondition
    key: None | str
    message: str

    def to_dict(self) -> dict[str, Any]:
        condition: str = self.condition

        key: None | str
        key = self.key

        message = self.message

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "condition": condition,
                "key": key,
                "message": message,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        condition = check_failed_condition_condition(d.pop("condition"))

        def _parse_key(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        key = _parse_key(d.pop("key"))

        message = d.pop("message")

        failed_condition = cls(
            condition=condition,
            key=key,
            message=message,
        )

        return failed_condition
