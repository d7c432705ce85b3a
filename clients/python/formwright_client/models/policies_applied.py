from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="PoliciesApplied")


@_attrs_define
class PoliciesApplied:
    """
    Attributes:
        runs (int):
    """

    runs: int

    def to_dict(self) -> dict[str, Any]:
        runs = self.runs

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "runs": runs,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        runs = d.pop("runs")

        policies_applied = cls(
            runs=runs,
        )

        return policies_applied
