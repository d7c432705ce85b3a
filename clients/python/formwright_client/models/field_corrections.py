from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="FieldCorrections")


@_attrs_define
class FieldCorrections:
    """
    Attributes:
        form (str):
        field (str): A field's key, or slot.column.
        drafts (int): Drafts in which a person changed it.
        was_filled (int): Of those, the ones where the run had marked it filled.
    """

    form: str
    field: str
    drafts: int
    was_filled: int

    def to_dict(self) -> dict[str, Any]:
        form = self.form

        field = self.field

        drafts = self.drafts

        was_filled = self.was_filled

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "form": form,
                "field": field,
                "drafts": drafts,
                "was_filled": was_filled,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        form = d.pop("form")

        field = d.pop("field")

        drafts = d.pop("drafts")

        was_filled = d.pop("was_filled")

        field_corrections = cls(
            form=form,
            field=field,
            drafts=drafts,
            was_filled=was_filled,
        )

        return field_corrections
