from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="BrowserTargetLogin")


@_attrs_define
class BrowserTargetLogin:
    """
    Attributes:
        url (str):
        button (str):
    """

    url: str
    button: str

    def to_dict(self) -> dict[str, Any]:
        url = self.url

        button = self.button

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
                "button": button,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        url = d.pop("url")

        button = d.pop("button")

        browser_target_login = cls(
            url=url,
            button=button,
        )

        return browser_target_login
