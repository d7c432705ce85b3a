from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.page_text_kind import PageTextKind, check_page_text_kind
from ..models.page_text_state import PageTextState, check_page_text_state

if TYPE_CHECKING:
    from ..models.word import Word


T = TypeVar("T", bound="PageText")


@_attrs_define
class PageText:
    """
    Attributes:
        page (int):
        kind (PageTextKind): A `flow` page (DOCX, plain text) has no image; its boxes are places on a grid.
        state (PageTextState):
        width (float):
        height (float):
        text (str): Cells are parted by tabs, lines by line feeds.
        words (list[Word]):
    """

    page: int
    kind: PageTextKind
    state: PageTextState
    width: float
    height: float
    text: str
    words: list[Word]

    def to_dict(self) -> dict[str, Any]:
        page = self.page

        kind: str = self.kind

        state: str = self.state

        width = self.width

        height = self.height

        text = self.text

        words = []
        for words_item_data in self.words:
            words_item = words_item_data.to_dict()
            words.append(words_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "page": page,
                "kind": kind,
                "state": state,
                "width": width,
                "height": height,
                "text": text,
                "words": words,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.word import Word  # noqa: PLC0415

        d = dict(src_dict)
        page = d.pop("page")

        kind = check_page_text_kind(d.pop("kind"))

        state = check_page_text_state(d.pop("state"))

        width = d.pop("width")

        height = d.pop("height")

        text = d.pop("text")

        words = []
        _words = d.pop("words")
        for words_item_data in _words:
            words_item = Word.from_dict(words_item_data)

            words.append(words_item)

        page_text = cls(
            page=page,
            kind=kind,
            state=state,
            width=width,
            height=height,
            text=text,
            words=words,
        )

        return page_text
