from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.fill_state import FillState, check_fill_state
from ..models.reason import Reason, check_reason

T = TypeVar("T", bound="SlotState")


@_attrs_define
class SlotState:
    """
    Attributes:
        fill_state (FillState):
        reason (None | Reason):
        row_ids (list[str]):
    """

    fill_state: FillState
    reason: None | Reason
    row_ids: list[str]

    def to_dict(self) -> dict[str, Any]:
        fill_state: str = self.fill_state

        reason: None | str
        if isinstance(self.reason, str):
            reason = self.reason
        else:
            reason = self.reason

        row_ids = self.row_ids

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "fill_state": fill_state,
                "reason": reason,
                "row_ids": row_ids,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        fill_state = check_fill_state(d.pop("fill_state"))

        def _parse_reason(data: object) -> None | Reason:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                reason_type_0 = check_reason(data)

                return reason_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Reason, data)

        reason = _parse_reason(d.pop("reason"))

        row_ids = cast(list[str], d.pop("row_ids"))

        slot_state = cls(
            fill_state=fill_state,
            reason=reason,
            row_ids=row_ids,
        )

        return slot_state
