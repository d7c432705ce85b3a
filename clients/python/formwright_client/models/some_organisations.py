from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.organisation import Organisation


T = TypeVar("T", bound="SomeOrganisations")


@_attrs_define
class SomeOrganisations:
    """
    Attributes:
        count (int):
        examples (list[Organisation]):
    """

    count: int
    examples: list[Organisation]

    def to_dict(self) -> dict[str, Any]:
        count = self.count

        examples = []
        for examples_item_data in self.examples:
            examples_item = examples_item_data.to_dict()
            examples.append(examples_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "count": count,
                "examples": examples,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.organisation import Organisation  # noqa: PLC0415

        d = dict(src_dict)
        count = d.pop("count")

        examples = []
        _examples = d.pop("examples")
        for examples_item_data in _examples:
            examples_item = Organisation.from_dict(examples_item_data)

            examples.append(examples_item)

        some_organisations = cls(
            count=count,
            examples=examples,
        )

        return some_organisations
