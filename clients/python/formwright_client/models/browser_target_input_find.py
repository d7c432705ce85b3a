from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="BrowserTargetInputFind")


@_attrs_define
class BrowserTargetInputFind:
    """
    Attributes:
        url (str): The list of records, in which each row links to its record.
        table (str | Unset): The list's name, if the page has several tables.
        match (list[str] | Unset): The fields that must be equal, where the key has no place in the form.
        more (str | Unset): The button or link that shows more rows.
        end (str | Unset): Text that the page shows once the list is whole, also when it is empty.
    """

    url: str
    table: str | Unset = UNSET
    match: list[str] | Unset = UNSET
    more: str | Unset = UNSET
    end: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        table = self.table

        match: list[str] | Unset = UNSET
        if not isinstance(self.match, Unset):
            match = self.match

        more = self.more

        end = self.end

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if table is not UNSET:
            field_dict["table"] = table
        if match is not UNSET:
            field_dict["match"] = match
        if more is not UNSET:
            field_dict["more"] = more
        if end is not UNSET:
            field_dict["end"] = end

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        table = d.pop("table", UNSET)

        match = cast(list[str], d.pop("match", UNSET))

        more = d.pop("more", UNSET)

        end = d.pop("end", UNSET)

        browser_target_input_find = cls(
            url=url,
            table=table,
            match=match,
            more=more,
            end=end,
        )

        return browser_target_input_find
