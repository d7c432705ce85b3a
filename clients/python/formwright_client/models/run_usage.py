from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="RunUsage")


@_attrs_define
class RunUsage:
    """
    Attributes:
        ocr_engine (None | str):
        ocr_pages (int): Pages that went through OCR for this run, not counting those read before.
        model (None | str): Null if no model is configured.
        model_calls (int):
        input_tokens (int):
        output_tokens (int):
    """

    ocr_engine: None | str
    ocr_pages: int
    model: None | str
    model_calls: int
    input_tokens: int
    output_tokens: int

    def to_dict(self) -> dict[str, Any]:
        ocr_engine: None | str
        ocr_engine = self.ocr_engine

        ocr_pages = self.ocr_pages

        model: None | str
        model = self.model

        model_calls = self.model_calls

        input_tokens = self.input_tokens

        output_tokens = self.output_tokens

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "ocr_engine": ocr_engine,
                "ocr_pages": ocr_pages,
                "model": model,
                "model_calls": model_calls,
                "input_tokens": input_tokens,
                "output_tokens": output_tokens,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_ocr_engine(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ocr_engine = _parse_ocr_engine(d.pop("ocr_engine"))

        ocr_pages = d.pop("ocr_pages")

        def _parse_model(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        model = _parse_model(d.pop("model"))

        model_calls = d.pop("model_calls")

        input_tokens = d.pop("input_tokens")

        output_tokens = d.pop("output_tokens")

        run_usage = cls(
            ocr_engine=ocr_engine,
            ocr_pages=ocr_pages,
            model=model,
            model_calls=model_calls,
            input_tokens=input_tokens,
            output_tokens=output_tokens,
        )

        return run_usage
