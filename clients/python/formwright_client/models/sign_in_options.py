from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="SignInOptions")


@_attrs_define
class SignInOptions:
    """
    Attributes:
        oidc (bool):
    """

    oidc: bool

    def to_dict(self) -> dict[str, Any]:
        oidc = self.oidc

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "oidc": oidc,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        oidc = d.pop("oidc")

        sign_in_options = cls(
            oidc=oidc,
        )

        return sign_in_options
