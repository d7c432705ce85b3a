from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.scope import Scope, check_scope

T = TypeVar("T", bound="User")


@_attrs_define
class User:
    """
    Attributes:
        name (str):
        email (None | str):
        scopes (list[Scope]):
        team (list[str]):
        disabled (bool):
        created_at (datetime.datetime):
    """

    name: str
    email: None | str
    scopes: list[Scope]
    team: list[str]
    disabled: bool
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        email: None | str
        email = self.email

        scopes = []
        for scopes_item_data in self.scopes:
            scopes_item: str = scopes_item_data
            scopes.append(scopes_item)

        team = self.team

        disabled = self.disabled

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "email": email,
                "scopes": scopes,
                "team": team,
                "disabled": disabled,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_email(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        email = _parse_email(d.pop("email"))

        scopes = []
        _scopes = d.pop("scopes")
        for scopes_item_data in _scopes:
            scopes_item = check_scope(scopes_item_data)

            scopes.append(scopes_item)

        team = cast(list[str], d.pop("team"))

        disabled = d.pop("disabled")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        user = cls(
            name=name,
            email=email,
            scopes=scopes,
            team=team,
            disabled=disabled,
            created_at=created_at,
        )

        return user
