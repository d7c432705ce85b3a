from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="Sample")


@_attrs_define
class Sample:
    """
    Attributes:
        name (str):
        form (str):
        title (str): The form's.
    """

    name: str
    form: str
    title: str

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        form = self.form

        title = self.title

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "form": form,
                "title": title,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        form = d.pop("form")

        title = d.pop("title")

        sample = cls(
            name=name,
            form=form,
            title=title,
        )

        return sample
