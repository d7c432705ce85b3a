from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.gist_unsure_item import GistUnsureItem, check_gist_unsure_item

T = TypeVar("T", bound="Gist")


@_attrs_define
class Gist:
    """
    Attributes:
        party (None | str):
        number (None | str):
        date (None | str):
        amount (None | str):
        currency (None | str): A code, or a sign that stands for several, as $ does.
        unsure (list[GistUnsureItem]): Those of the four that need a look.
        overruled_rules (int): Rules that fail with figures that a person accepted.
    """

    party: None | str
    number: None | str
    date: None | str
    amount: None | str
    currency: None | str
    unsure: list[GistUnsureItem]
    overruled_rules: int

    def to_dict(self) -> dict[str, Any]:
        party: None | str
        party = self.party

        number: None | str
        number = self.number

        date: None | str
        date = self.date

        amount: None | str
        amount = self.amount

        currency: None | str
        currency = self.currency

        unsure = []
        for unsure_item_data in self.unsure:
            unsure_item: str = unsure_item_data
            unsure.append(unsure_item)

        overruled_rules = self.overruled_rules

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "party": party,
                "number": number,
                "date": date,
                "amount": amount,
                "currency": currency,
                "unsure": unsure,
                "overruled_rules": overruled_rules,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_party(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        party = _parse_party(d.pop("party"))

        def _parse_number(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        number = _parse_number(d.pop("number"))

        def _parse_date(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        date = _parse_date(d.pop("date"))

        def _parse_amount(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        amount = _parse_amount(d.pop("amount"))

        def _parse_currency(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        currency = _parse_currency(d.pop("currency"))

        unsure = []
        _unsure = d.pop("unsure")
        for unsure_item_data in _unsure:
            unsure_item = check_gist_unsure_item(unsure_item_data)

            unsure.append(unsure_item)

        overruled_rules = d.pop("overruled_rules")

        gist = cls(
            party=party,
            number=number,
            date=date,
            amount=amount,
            currency=currency,
            unsure=unsure,
            overruled_rules=overruled_rules,
        )

        return gist
