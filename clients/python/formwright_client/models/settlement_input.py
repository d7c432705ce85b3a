from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.settlement_input_action import SettlementInputAction, check_settlement_input_action
from ..types import UNSET, Unset

T = TypeVar("T", bound="SettlementInput")


@_attrs_define
class SettlementInput:
    """
    Attributes:
        action (SettlementInputAction): `arrived`: the record is in the target, and acceptable. `send_again`: it is not
            there. `check_again`: look and read once more. `corrected`: the record has been changed in the target to match
            the edited draft. `give_up`: it is not there and is not to be sent; this frees its key, unless the target still
            shows the record.
        record_id (str | Unset): With `arrived`: the record's id, so that it can be read back.
    """

    action: SettlementInputAction
    record_id: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        action: str = self.action

        record_id = self.record_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "action": action,
            }
        )
        if record_id is not UNSET:
            field_dict["record_id"] = record_id

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        action = check_settlement_input_action(d.pop("action"))

        record_id = d.pop("record_id", UNSET)

        settlement_input = cls(
            action=action,
            record_id=record_id,
        )

        return settlement_input
