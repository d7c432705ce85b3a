from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.browser_target import BrowserTarget
    from ..models.http_target import HttpTarget
    from ..models.target_paused_type_0 import TargetPausedType0


T = TypeVar("T", bound="Target")


@_attrs_define
class Target:
    """
    Attributes:
        key (str):
        kind (str):
        title (str):
        url (str):
        paused (None | TargetPausedType0):
        waiting (int): Deliveries that are confirmed and not yet sent.
        definition (BrowserTarget | HttpTarget):
    """

    key: str
    kind: str
    title: str
    url: str
    paused: None | TargetPausedType0
    waiting: int
    definition: BrowserTarget | HttpTarget

    def to_dict(self) -> dict[str, Any]:
        from ..models.http_target import HttpTarget  # noqa: PLC0415
        from ..models.target_paused_type_0 import TargetPausedType0  # noqa: PLC0415

        key = self.key

        kind = self.kind

        title = self.title

        url = self.url

        paused: dict[str, Any] | None
        if isinstance(self.paused, TargetPausedType0):
            paused = self.paused.to_dict()
        else:
            paused = self.paused

        waiting = self.waiting

        definition: dict[str, Any]
        if isinstance(self.definition, HttpTarget):
            definition = self.definition.to_dict()
        else:
            definition = self.definition.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "kind": kind,
                "title": title,
                "url": url,
                "paused": paused,
                "waiting": waiting,
                "definition": definition,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.browser_target import BrowserTarget  # noqa: PLC0415
        from ..models.http_target import HttpTarget  # noqa: PLC0415
        from ..models.target_paused_type_0 import TargetPausedType0  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        kind = d.pop("kind")

        title = d.pop("title")

        url = d.pop("url")

        def _parse_paused(data: object) -> None | TargetPausedType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                paused_type_0 = TargetPausedType0.from_dict(data)

                return paused_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TargetPausedType0, data)

        paused = _parse_paused(d.pop("paused"))

        waiting = d.pop("waiting")

        def _parse_definition(data: object) -> BrowserTarget | HttpTarget:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_target_definition_type_0 = HttpTarget.from_dict(data)

                return componentsschemas_target_definition_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_target_definition_type_1 = BrowserTarget.from_dict(data)

            return componentsschemas_target_definition_type_1

        definition = _parse_definition(d.pop("definition"))

        target = cls(
            key=key,
            kind=kind,
            title=title,
            url=url,
            paused=paused,
            waiting=waiting,
            definition=definition,
        )

        return target
