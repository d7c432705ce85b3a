from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.form import Form


T = TypeVar("T", bound="StoredForm")


@_attrs_define
class StoredForm:
    """
    Attributes:
        key (str):
        version (int):
        builtin (bool):
        definition (Form):
    """

    key: str
    version: int
    builtin: bool
    definition: Form

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        version = self.version

        builtin = self.builtin

        definition = self.definition.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "version": version,
                "builtin": builtin,
                "definition": definition,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.form import Form  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        version = d.pop("version")

        builtin = d.pop("builtin")

        definition = Form.from_dict(d.pop("definition"))

        stored_form = cls(
            key=key,
            version=version,
            builtin=builtin,
            definition=definition,
        )

        return stored_form
