from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="Word")


@_attrs_define
class Word:
    """
    Attributes:
        text (str):
        start (int): Its offset in the page's text.
        box (list[float]): Left, top, right, bottom, as fractions of the page.
        lefts (list[float]): The left edge of each UTF-16 unit.
    """

    text: str
    start: int
    box: list[float]
    lefts: list[float]

    def to_dict(self) -> dict[str, Any]:
        text = self.text

        start = self.start

        box = self.box

        lefts = self.lefts

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "text": text,
                "start": start,
                "box": box,
                "lefts": lefts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        text = d.pop("text")

        start = d.pop("start")

        box = cast(list[float], d.pop("box"))

        lefts = cast(list[float], d.pop("lefts"))

        word = cls(
            text=text,
            start=start,
            box=box,
            lefts=lefts,
        )

        return word
