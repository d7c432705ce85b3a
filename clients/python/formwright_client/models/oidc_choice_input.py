from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="OidcChoiceInput")


@_attrs_define
class OidcChoiceInput:
    """
    Attributes:
        issuer (str):
        client_id (str):
        client_secret (str | Unset): Stored encrypted, and never shown again.
    """

    issuer: str
    client_id: str
    client_secret: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        issuer = self.issuer

        client_id = self.client_id

        client_secret = self.client_secret

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "issuer": issuer,
                "client_id": client_id,
            }
        )
        if client_secret is not UNSET:
            field_dict["client_secret"] = client_secret

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        issuer = d.pop("issuer")

        client_id = d.pop("client_id")

        client_secret = d.pop("client_secret", UNSET)

        oidc_choice_input = cls(
            issuer=issuer,
            client_id=client_id,
            client_secret=client_secret,
        )

        return oidc_choice_input
