from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.value_doubt_params import ValueDoubtParams


T = TypeVar("T", bound="ValueDoubt")


@_attrs_define
class ValueDoubt:
    """The cause, where there is more to say than the reason.

    Attributes:
        code (str): New codes may appear; `reason` is the closed list.
        params (ValueDoubtParams):
    """

    code: str
    params: ValueDoubtParams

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
        from ..models.value_doubt_params import ValueDoubtParams  # noqa: PLC0415

        d = dict(src_dict)
        code = d.pop("code")

        params = ValueDoubtParams.from_dict(d.pop("params"))

        value_doubt = cls(
            code=code,
            params=params,
        )

        return value_doubt
