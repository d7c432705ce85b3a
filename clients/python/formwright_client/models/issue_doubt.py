from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.issue_doubt_params import IssueDoubtParams


T = TypeVar("T", bound="IssueDoubt")


@_attrs_define
class IssueDoubt:
    """
    Attributes:
        code (str): New codes may appear; `reason` is the closed list.
        params (IssueDoubtParams):
    """

    code: str
    params: IssueDoubtParams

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
        from ..models.issue_doubt_params import IssueDoubtParams  # noqa: PLC0415

        d = dict(src_dict)
        code = d.pop("code")

        params = IssueDoubtParams.from_dict(d.pop("params"))

        issue_doubt = cls(
            code=code,
            params=params,
        )

        return issue_doubt
