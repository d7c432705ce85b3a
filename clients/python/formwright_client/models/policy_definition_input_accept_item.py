from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.policy_definition_input_accept_item_reason import (
    PolicyDefinitionInputAcceptItemReason,
    check_policy_definition_input_accept_item_reason,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="PolicyDefinitionInputAcceptItem")


@_attrs_define
class PolicyDefinitionInputAcceptItem:
    """
    Attributes:
        reason (PolicyDefinitionInputAcceptItemReason):
        keys (list[str] | Unset): Fields or `slot.column`; all if left out.
    """

    reason: PolicyDefinitionInputAcceptItemReason
    keys: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        reason: str = self.reason

        keys: list[str] | Unset = UNSET
        if not isinstance(self.keys, Unset):
            keys = self.keys

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "reason": reason,
            }
        )
        if keys is not UNSET:
            field_dict["keys"] = keys

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        reason = check_policy_definition_input_accept_item_reason(d.pop("reason"))

        keys = cast(list[str], d.pop("keys", UNSET))

        policy_definition_input_accept_item = cls(
            reason=reason,
            keys=keys,
        )

        return policy_definition_input_accept_item
