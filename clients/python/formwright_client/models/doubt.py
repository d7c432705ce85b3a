from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.doubt_params import DoubtParams


T = TypeVar("T", bound="Doubt")


@_attrs_define
class Doubt:
    """
    Attributes:
        code (str): New codes may appear; `reason` is the closed list.
        params (DoubtParams):
    """

    code: str
    params: DoubtParams

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        params = self.params.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
                "params": params,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.doubt_params import DoubtParams  # noqa: PLC0415

        d = dict(src_dict)
        code = d.pop("code")

        params = DoubtParams.from_dict(d.pop("params"))

        doubt = cls(
            code=code,
            params=params,
        )

        return doubt
