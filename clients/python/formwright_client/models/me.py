from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.scope import Scope, check_scope

T = TypeVar("T", bound="Me")


@_attrs_define
class Me:
    """
    Attributes:
        tenant (str):
        user (None | str):
        actor (str): How histories and the audit log name the caller.
        scopes (list[Scope]):
        team (list[str]): The users whose drafts the caller sees.
        self_review (bool): Whether a user may review their own drafts.
    """

    tenant: str
    user: None | str
    actor: str
    scopes: list[Scope]
    team: list[str]
    self_review: bool

    def to_dict(self) -> dict[str, Any]:
        tenant = self.tenant

        user: None | str
        user = self.user

        actor = self.actor

        scopes = []
        for scopes_item_data in self.scopes:
            scopes_item: str = scopes_item_data
            scopes.append(scopes_item)

        team = self.team

        self_review = self.self_review

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "tenant": tenant,
                "user": user,
                "actor": actor,
                "scopes": scopes,
                "team": team,
                "self_review": self_review,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        tenant = d.pop("tenant")

        def _parse_user(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        user = _parse_user(d.pop("user"))

        actor = d.pop("actor")

        scopes = []
        _scopes = d.pop("scopes")
        for scopes_item_data in _scopes:
            scopes_item = check_scope(scopes_item_data)

            scopes.append(scopes_item)

        team = cast(list[str], d.pop("team"))

        self_review = d.pop("self_review")

        me = cls(
            tenant=tenant,
            user=user,
            actor=actor,
            scopes=scopes,
            team=team,
            self_review=self_review,
        )

        return me
