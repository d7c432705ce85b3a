from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.target_paused_type_0_reason import TargetPausedType0Reason, check_target_paused_type_0_reason

T = TypeVar("T", bound="TargetPausedType0")


@_attrs_define
class TargetPausedType0:
    """
    Attributes:
        since (datetime.datetime):
        reason (TargetPausedType0Reason):
    """

    since: datetime.datetime
    reason: TargetPausedType0Reason

    def to_dict(self) -> dict[str, Any]:
        since = self.since.isoformat()

        reason: str = self.reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "since": since,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        since = datetime.datetime.fromisoformat(d.pop("since"))

        reason = check_target_paused_type_0_reason(d.pop("reason"))

        target_paused_type_0 = cls(
            since=since,
            reason=reason,
        )

        return target_paused_type_0
