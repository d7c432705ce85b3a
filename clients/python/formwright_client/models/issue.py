from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.reason import Reason, check_reason
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.doubt import Doubt


T = TypeVar("T", bound="Issue")


@_attrs_define
class Issue:
    """
    Attributes:
        key (str):
        code (Reason):
        message (str):
        doubt (Doubt | Unset):
        row_id (str | Unset):
        column (str | Unset):
    """

    key: str
    code: Reason
    message: str
    doubt: Doubt | Unset = UNSET
    row_id: str | Unset = UNSET
    column: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        code: str = self.code

        message = self.message

        doubt: dict[str, Any] | Unset = UNSET
        if not isinstance(self.doubt, Unset):
            doubt = self.doubt.to_dict()

        row_id = self.row_id

        column = self.column

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "code": code,
                "message": message,
            }
        )
        if doubt is not UNSET:
            field_dict["doubt"] = doubt
        if row_id is not UNSET:
            field_dict["row_id"] = row_id
        if column is not UNSET:
            field_dict["column"] = column

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.doubt import Doubt  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        code = check_reason(d.pop("code"))

        message = d.pop("message")

        _doubt = d.pop("doubt", UNSET)
        doubt: Doubt | Unset
        if isinstance(_doubt, Unset):
            doubt = UNSET
        else:
            doubt = Doubt.from_dict(_doubt)

        row_id = d.pop("row_id", UNSET)

        column = d.pop("column", UNSET)

        issue = cls(
            key=key,
            code=code,
            message=message,
            doubt=doubt,
            row_id=row_id,
            column=column,
        )

        return issue
