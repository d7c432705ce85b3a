from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.failed_condition import FailedCondition


T = TypeVar("T", bound="Hold")


@_attrs_define
class Hold:
    """
    Attributes:
        policy (bool): Whether the form has one.
        failed (list[FailedCondition]):
    """

    policy: bool
    failed: list[FailedCondition]

    def to_dict(self) -> dict[str, Any]:
        policy = self.policy

        failed = []
        for failed_item_data in self.failed:
            failed_item = failed_item_data.to_dict()
            failed.append(failed_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "policy": policy,
                "failed": failed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.failed_condition import FailedCondition  # noqa: PLC0415

        d = dict(src_dict)
        policy = d.pop("policy")

        failed = []
        _failed = d.pop("failed")
        for failed_item_data in _failed:
            failed_item = FailedCondition.from_dict(failed_item_data)

            failed.append(failed_item)

        hold = cls(
            policy=policy,
            failed=failed,
        )

        return hold
