from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="FormRulesItemType3")


@_attrs_define
class FormRulesItemType3:
    """
    Attributes:
        balance (str): The `slot.column` of the running balance.
        opening (str | Unset):
        amount (str | Unset):
        credit (str | Unset):
        debit (str | Unset):
        closing (str | Unset):
    """

    balance: str
    opening: str | Unset = UNSET
    amount: str | Unset = UNSET
    credit: str | Unset = UNSET
    debit: str | Unset = UNSET
    closing: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        balance = self.balance

        opening = self.opening

        amount = self.amount

        credit = self.credit

        debit = self.debit

        closing = self.closing

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "balance": balance,
            }
        )
        if opening is not UNSET:
            field_dict["opening"] = opening
        if amount is not UNSET:
            field_dict["amount"] = amount
        if credit is not UNSET:
            field_dict["credit"] = credit
        if debit is not UNSET:
            field_dict["debit"] = debit
        if closing is not UNSET:
            field_dict["closing"] = closing

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        balance = d.pop("balance")

        opening = d.pop("opening", UNSET)

        amount = d.pop("amount", UNSET)

        credit = d.pop("credit", UNSET)

        debit = d.pop("debit", UNSET)

        closing = d.pop("closing", UNSET)

        form_rules_item_type_3 = cls(
            balance=balance,
            opening=opening,
            amount=amount,
            credit=credit,
            debit=debit,
            closing=closing,
        )

        return form_rules_item_type_3
