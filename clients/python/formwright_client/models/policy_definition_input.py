from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.policy_definition_input_conditions_item import (
    PolicyDefinitionInputConditionsItem,
    check_policy_definition_input_conditions_item,
)
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.policy_definition_input_accept_item import PolicyDefinitionInputAcceptItem


T = TypeVar("T", bound="PolicyDefinitionInput")


@_attrs_define
class PolicyDefinitionInput:
    """
    Attributes:
        target (str):
        conditions (list[PolicyDefinitionInputConditionsItem] | Unset): `required_filled` and `nothing_to_review` by
            default.
        accept (list[PolicyDefinitionInputAcceptItem] | Unset): Review reasons that do not hold a draft back.
    """

    target: str
    conditions: list[PolicyDefinitionInputConditionsItem] | Unset = UNSET
    accept: list[PolicyDefinitionInputAcceptItem] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        target = self.target

        conditions: list[str] | Unset = UNSET
        if not isinstance(self.conditions, Unset):
            conditions = []
            for conditions_item_data in self.conditions:
                conditions_item: str = conditions_item_data
                conditions.append(conditions_item)

        accept: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.accept, Unset):
            accept = []
            for accept_item_data in self.accept:
                accept_item = accept_item_data.to_dict()
                accept.append(accept_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "target": target,
            }
        )
        if conditions is not UNSET:
            field_dict["conditions"] = conditions
        if accept is not UNSET:
            field_dict["accept"] = accept

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.policy_definition_input_accept_item import PolicyDefinitionInputAcceptItem  # noqa: PLC0415

        d = dict(src_dict)
        target = d.pop("target")

        _conditions = d.pop("conditions", UNSET)
        conditions: list[PolicyDefinitionInputConditionsItem] | Unset = UNSET
        if _conditions is not UNSET:
            conditions = []
            for conditions_item_data in _conditions:
                conditions_item = check_policy_definition_input_conditions_item(conditions_item_data)

                conditions.append(conditions_item)

        _accept = d.pop("accept", UNSET)
        accept: list[PolicyDefinitionInputAcceptItem] | Unset = UNSET
        if _accept is not UNSET:
            accept = []
            for accept_item_data in _accept:
                accept_item = PolicyDefinitionInputAcceptItem.from_dict(accept_item_data)

                accept.append(accept_item)

        policy_definition_input = cls(
            target=target,
            conditions=conditions,
            accept=accept,
        )

        return policy_definition_input
