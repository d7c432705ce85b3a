from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.form_version import FormVersion


T = TypeVar("T", bound="FormVersions")


@_attrs_define
class FormVersions:
    """
    Attributes:
        items (list[FormVersion]):
    """

    items: list[FormVersion]

    def to_dict(self) -> dict[str, Any]:
        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "items": items,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.form_version import FormVersion  # noqa: PLC0415

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = FormVersion.from_dict(items_item_data)

            items.append(items_item)

        form_versions = cls(
            items=items,
        )

        return form_versions
