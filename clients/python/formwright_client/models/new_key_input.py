from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.scope_input import ScopeInput, check_scope_input
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewKeyInput")


@_attrs_define
class NewKeyInput:
    """
    Attributes:
        scopes (list[ScopeInput]):
        user (str | Unset): Whose key it is.
        name (str | Unset): A key with no user sees what earlier keys of this name started.
    """

    scopes: list[ScopeInput]
    user: str | Unset = UNSET
    name: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        scopes = []
        for scopes_item_data in self.scopes:
            scopes_item: str = scopes_item_data
            scopes.append(scopes_item)

        user = self.user

        name = self.name

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "scopes": scopes,
            }
        )
        if user is not UNSET:
            field_dict["user"] = user
        if name is not UNSET:
            field_dict["name"] = name

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        scopes = []
        _scopes = d.pop("scopes")
        for scopes_item_data in _scopes:
            scopes_item = check_scope_input(scopes_item_data)

            scopes.append(scopes_item)

        user = d.pop("user", UNSET)

        name = d.pop("name", UNSET)

        new_key_input = cls(
            scopes=scopes,
            user=user,
            name=name,
        )

        return new_key_input
