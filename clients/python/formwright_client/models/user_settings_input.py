from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.scope_input import ScopeInput, check_scope_input
from ..types import UNSET, Unset

T = TypeVar("T", bound="UserSettingsInput")


@_attrs_define
class UserSettingsInput:
    """
    Attributes:
        email (None | str | Unset): Lets the user sign in by OpenID Connect.
        scopes (list[ScopeInput] | Unset): A new user has intake and review unless this is given. The user's keys lose
            any others.
        team (list[str] | Unset): The users whose drafts this one may see, with the scope review, but not change.
        disabled (bool | Unset): Ends the user's sessions, keys and invitations, for good.
    """

    email: None | str | Unset = UNSET
    scopes: list[ScopeInput] | Unset = UNSET
    team: list[str] | Unset = UNSET
    disabled: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        email: None | str | Unset
        if isinstance(self.email, Unset):
            email = UNSET
        else:
            email = self.email

        scopes: list[str] | Unset = UNSET
        if not isinstance(self.scopes, Unset):
            scopes = []
            for scopes_item_data in self.scopes:
                scopes_item: str = scopes_item_data
                scopes.append(scopes_item)

        team: list[str] | Unset = UNSET
        if not isinstance(self.team, Unset):
            team = self.team

        disabled = self.disabled

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if email is not UNSET:
            field_dict["email"] = email
        if scopes is not UNSET:
            field_dict["scopes"] = scopes
        if team is not UNSET:
            field_dict["team"] = team
        if disabled is not UNSET:
            field_dict["disabled"] = disabled

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_email(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        email = _parse_email(d.pop("email", UNSET))

        _scopes = d.pop("scopes", UNSET)
        scopes: list[ScopeInput] | Unset = UNSET
        if _scopes is not UNSET:
            scopes = []
            for scopes_item_data in _scopes:
                scopes_item = check_scope_input(scopes_item_data)

                scopes.append(scopes_item)

        team = cast(list[str], d.pop("team", UNSET))

        disabled = d.pop("disabled", UNSET)

        user_settings_input = cls(
            email=email,
            scopes=scopes,
            team=team,
            disabled=disabled,
        )

        return user_settings_input
