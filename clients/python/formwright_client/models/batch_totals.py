from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.amount_total import AmountTotal


T = TypeVar("T", bound="BatchTotals")


@_attrs_define
class BatchTotals:
    """
    Attributes:
        records (int):
        duplicates (int):
        needs_look (int):
        delivered (int): Created or verified.
        amounts (list[AmountTotal]): The sum of the records' main amounts in each currency, without duplicates.
    """

    records: int
    duplicates: int
    needs_look: int
    delivered: int
    amounts: list[AmountTotal]

    def to_dict(self) -> dict[str, Any]:
        records = self.records

        duplicates = self.duplicates

        needs_look = self.needs_look

        delivered = self.delivered

        amounts = []
        for amounts_item_data in self.amounts:
            amounts_item = amounts_item_data.to_dict()
            amounts.append(amounts_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "records": records,
                "duplicates": duplicates,
                "needs_look": needs_look,
                "delivered": delivered,
                "amounts": amounts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.amount_total import AmountTotal  # noqa: PLC0415

        d = dict(src_dict)
        records = d.pop("records")

        duplicates = d.pop("duplicates")

        needs_look = d.pop("needs_look")

        delivered = d.pop("delivered")

        amounts = []
        _amounts = d.pop("amounts")
        for amounts_item_data in _amounts:
            amounts_item = AmountTotal.from_dict(amounts_item_data)

            amounts.append(amounts_item)

        batch_totals = cls(
            records=records,
            duplicates=duplicates,
            needs_look=needs_look,
            delivered=delivered,
            amounts=amounts,
        )

        return batch_totals
