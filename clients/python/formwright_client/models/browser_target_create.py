from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.browser_target_create_add_row import BrowserTargetCreateAddRow


T = TypeVar("T", bound="BrowserTargetCreate")


@_attrs_define
class BrowserTargetCreate:
    """
    Attributes:
        url (str):
        button (str): The one that saves.
        add_row (BrowserTargetCreateAddRow | Unset): For each table, the button that adds a row.
        save_url (str | Unset): How the save request's address begins; by default, the form's origin.
    """

    url: str
    button: str
    add_row: BrowserTargetCreateAddRow | Unset = UNSET
    save_url: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        button = self.button

        add_row: dict[str, Any] | Unset = UNSET
        if not isinstance(self.add_row, Unset):
            add_row = self.add_row.to_dict()

        save_url = self.save_url

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
                "button": button,
            }
        )
        if add_row is not UNSET:
            field_dict["add_row"] = add_row
        if save_url is not UNSET:
            field_dict["save_url"] = save_url

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.browser_target_create_add_row import BrowserTargetCreateAddRow  # noqa: PLC0415

        d = dict(src_dict)
        url = d.pop("url")

        button = d.pop("button")

        _add_row = d.pop("add_row", UNSET)
        add_row: BrowserTargetCreateAddRow | Unset
        if isinstance(_add_row, Unset):
            add_row = UNSET
        else:
            add_row = BrowserTargetCreateAddRow.from_dict(_add_row)

        save_url = d.pop("save_url", UNSET)

        browser_target_create = cls(
            url=url,
            button=button,
            add_row=add_row,
            save_url=save_url,
        )

        return browser_target_create
