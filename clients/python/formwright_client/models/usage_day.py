from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="UsageDay")


@_attrs_define
class UsageDay:
    """
    Attributes:
        day (str):
        pages (int):
        ocr_pages (int):
        model_calls (int):
        input_tokens (int):
        output_tokens (int):
    """

    day: str
    pages: int
    ocr_pages: int
    model_calls: int
    input_tokens: int
    output_tokens: int

    def to_dict(self) -> dict[str, Any]:
        day = self.day

        pages = self.pages

        ocr_pages = self.ocr_pages

        model_calls = self.model_calls

        input_tokens = self.input_tokens

        output_tokens = self.output_tokens

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "day": day,
                "pages": pages,
                "ocr_pages": ocr_pages,
                "model_calls": model_calls,
                "input_tokens": input_tokens,
                "output_tokens": output_tokens,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        day = d.pop("day")

        pages = d.pop("pages")

        ocr_pages = d.pop("ocr_pages")

        model_calls = d.pop("model_calls")

        input_tokens = d.pop("input_tokens")

        output_tokens = d.pop("output_tokens")

        usage_day = cls(
            day=day,
            pages=pages,
            ocr_pages=ocr_pages,
            model_calls=model_calls,
            input_tokens=input_tokens,
            output_tokens=output_tokens,
        )

        return usage_day
