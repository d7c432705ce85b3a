from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.target_summary_paused_type_0 import TargetSummaryPausedType0


T = TypeVar("T", bound="TargetSummary")


@_attrs_define
class TargetSummary:
    """
    Attributes:
        key (str):
        kind (str):
        title (str):
        url (str):
        paused (None | TargetSummaryPausedType0):
        waiting (int): Deliveries that are confirmed and not yet sent.
    """

    key: str
    kind: str
    title: str
    url: str
    paused: None | TargetSummaryPausedType0
    waiting: int

    def to_dict(self) -> dict[str, Any]:
        from ..models.target_summary_paused_type_0 import TargetSummaryPausedType0  # noqa: PLC0415

        key = self.key

        kind = self.kind

        title = self.title

        url = self.url

        paused: dict[str, Any] | None
        if isinstance(self.paused, TargetSummaryPausedType0):
            paused = self.paused.to_dict()
        else:
            paused = self.paused

        waiting = self.waiting

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "kind": kind,
                "title": title,
                "url": url,
                "paused": paused,
                "waiting": waiting,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.target_summary_paused_type_0 import TargetSummaryPausedType0  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        kind = d.pop("kind")

        title = d.pop("title")

        url = d.pop("url")

        def _parse_paused(data: object) -> None | TargetSummaryPausedType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                paused_type_0 = TargetSummaryPausedType0.from_dict(data)

                return paused_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TargetSummaryPausedType0, data)

        paused = _parse_paused(d.pop("paused"))

        waiting = d.pop("waiting")

        target_summary = cls(
            key=key,
            kind=kind,
            title=title,
            url=url,
            paused=paused,
            waiting=waiting,
        )

        return target_summary
