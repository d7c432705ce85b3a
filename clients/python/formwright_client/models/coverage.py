from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.stop_reason import StopReason, check_stop_reason

T = TypeVar("T", bound="Coverage")


@_attrs_define
class Coverage:
    """
    Attributes:
        pages_scanned (int):
        pages_total (int | None): Null until the file has been opened.
        early_stopped (bool):
        stop_reason (None | StopReason): Null unless the run has succeeded.
        pages_read (list[int]):
        pages_unreadable (list[int]):
        pages_skimmed (int): Pages of which only the headings were looked at.
    """

    pages_scanned: int
    pages_total: int | None
    early_stopped: bool
    stop_reason: None | StopReason
    pages_read: list[int]
    pages_unreadable: list[int]
    pages_skimmed: int

    def to_dict(self) -> dict[str, Any]:
        pages_scanned = self.pages_scanned

        pages_total: int | None
        pages_total = self.pages_total

        early_stopped = self.early_stopped

        stop_reason: None | str
        if isinstance(self.stop_reason, str):
            stop_reason = self.stop_reason
        else:
            stop_reason = self.stop_reason

        pages_read = self.pages_read

        pages_unreadable = self.pages_unreadable

        pages_skimmed = self.pages_skimmed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "pages_scanned": pages_scanned,
                "pages_total": pages_total,
                "early_stopped": early_stopped,
                "stop_reason": stop_reason,
                "pages_read": pages_read,
                "pages_unreadable": pages_unreadable,
                "pages_skimmed": pages_skimmed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        pages_scanned = d.pop("pages_scanned")

        def _parse_pages_total(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        pages_total = _parse_pages_total(d.pop("pages_total"))

        early_stopped = d.pop("early_stopped")

        def _parse_stop_reason(data: object) -> None | StopReason:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                stop_reason_type_0 = check_stop_reason(data)

                return stop_reason_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StopReason, data)

        stop_reason = _parse_stop_reason(d.pop("stop_reason"))

        pages_read = cast(list[int], d.pop("pages_read"))

        pages_unreadable = cast(list[int], d.pop("pages_unreadable"))

        pages_skimmed = d.pop("pages_skimmed")

        coverage = cls(
            pages_scanned=pages_scanned,
            pages_total=pages_total,
            early_stopped=early_stopped,
            stop_reason=stop_reason,
            pages_read=pages_read,
            pages_unreadable=pages_unreadable,
            pages_skimmed=pages_skimmed,
        )

        return coverage
