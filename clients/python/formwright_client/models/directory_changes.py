from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.some_organisations import SomeOrganisations


T = TypeVar("T", bound="DirectoryChanges")


@_attrs_define
class DirectoryChanges:
    """
    Attributes:
        added (SomeOrganisations):
        changed (SomeOrganisations):
        removed (SomeOrganisations):
        unchanged (int):
    """

    added: SomeOrganisations
    changed: SomeOrganisations
    removed: SomeOrganisations
    unchanged: int

    def to_dict(self) -> dict[str, Any]:
        added = self.added.to_dict()

        changed = self.changed.to_dict()

        removed = self.removed.to_dict()

        unchanged = self.unchanged

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "added": added,
                "changed": changed,
                "removed": removed,
                "unchanged": unchanged,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.some_organisations import SomeOrganisations  # noqa: PLC0415

        d = dict(src_dict)
        added = SomeOrganisations.from_dict(d.pop("added"))

        changed = SomeOrganisations.from_dict(d.pop("changed"))

        removed = SomeOrganisations.from_dict(d.pop("removed"))

        unchanged = d.pop("unchanged")

        directory_changes = cls(
            added=added,
            changed=changed,
            removed=removed,
            unchanged=unchanged,
        )

        return directory_changes
