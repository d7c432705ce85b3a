from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="AmountTotal")


@_attrs_define
class AmountTotal:
    """
    Attributes:
        currency (None | str):
        total (str):
        unsure (int): How many of its terms need a look.
    """

    currency: None | str
    total: str
    unsure: int

    def to_dict(self) -> dict[str, Any]:
        currency: None | str
        currency = self.currency

        total = self.total

        unsure = self.unsure

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "currency": currency,
                "total": total,
                "unsure": unsure,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_currency(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        currency = _parse_currency(d.pop("currency"))

        total = d.pop("total")

        unsure = d.pop("unsure")

        amount_total = cls(
            currency=currency,
            total=total,
            unsure=unsure,
        )

        return amount_total
