from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="FieldInputDerive")


@_attrs_define
class FieldInputDerive:
    """
    Attributes:
        period (list[str]):
        before (str):
        during (str):
        after (str):
    """

    period: list[str]
    before: str
    during: str
    after: str

    def to_dict(self) -> dict[str, Any]:
        period = self.period

        before = self.before

        during = self.during

        after = self.after

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "period": period,
                "before": before,
                "during": during,
                "after": after,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        period = cast(list[str], d.pop("period"))

        before = d.pop("before")

        during = d.pop("during")

        after = d.pop("after")

        field_input_derive = cls(
            period=period,
            before=before,
            during=during,
            after=after,
        )

        return field_input_derive
