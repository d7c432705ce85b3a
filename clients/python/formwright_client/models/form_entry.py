from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="FormEntry")


@_attrs_define
class FormEntry:
    """
    Attributes:
        key (str):
        title (str):
        description (None | str):
        builtin (bool):
        replaces_builtin (bool):
        version (int | None): Null for a built-in form that has not been used.
    """

    key: str
    title: str
    description: None | str
    builtin: bool
    replaces_builtin: bool
    version: int | None

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        title = self.title

        description: None | str
        description = self.description

        builtin = self.builtin

        replaces_builtin = self.replaces_builtin

        version: int | None
        version = self.version

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "title": title,
                "description": description,
                "builtin": builtin,
                "replaces_builtin": replaces_builtin,
                "version": version,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        key = d.pop("key")

        title = d.pop("title")

        def _parse_description(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        description = _parse_description(d.pop("description"))

        builtin = d.pop("builtin")

        replaces_builtin = d.pop("replaces_builtin")

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        form_entry = cls(
            key=key,
            title=title,
            description=description,
            builtin=builtin,
            replaces_builtin=replaces_builtin,
            version=version,
        )

        return form_entry
