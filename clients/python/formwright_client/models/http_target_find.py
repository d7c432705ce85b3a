from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="HttpTargetFind")


@_attrs_define
class HttpTargetFind:
    """
    Attributes:
        url (str): With {idempotency_key} or fields' names, and for a paged list {page}, {offset} or {cursor}.
        match (list[str] | Unset): The fields that must be equal, where the target cannot search by key.
        items (str | Unset): Where the list is in the reply, if it is not the whole.
        id (str | Unset): Where an item's id is; `id` by default.
        next_ (str | Unset): Where the next page's address or cursor is. A Link header is followed too.
        first_page (int | Unset): 1 by default.
    """

    url: str
    match: list[str] | Unset = UNSET
    items: str | Unset = UNSET
    id: str | Unset = UNSET
    next_: str | Unset = UNSET
    first_page: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        match: list[str] | Unset = UNSET
        if not isinstance(self.match, Unset):
            match = self.match

        items = self.items

        id = self.id

        next_ = self.next_

        first_page = self.first_page

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if match is not UNSET:
            field_dict["match"] = match
        if items is not UNSET:
            field_dict["items"] = items
        if id is not UNSET:
            field_dict["id"] = id
        if next_ is not UNSET:
            field_dict["next"] = next_
        if first_page is not UNSET:
            field_dict["first_page"] = first_page

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        match = cast(list[str], d.pop("match", UNSET))

        items = d.pop("items", UNSET)

        id = d.pop("id", UNSET)

        next_ = d.pop("next", UNSET)

        first_page = d.pop("first_page", UNSET)

        http_target_find = cls(
            url=url,
            match=match,
            items=items,
            id=id,
            next_=next_,
            first_page=first_page,
        )

        return http_target_find
