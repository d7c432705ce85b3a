from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.preview_void_type_0 import PreviewVoidType0, check_preview_void_type_0

if TYPE_CHECKING:
    from ..models.preview_payload import PreviewPayload
    from ..models.preview_warning import PreviewWarning


T = TypeVar("T", bound="Preview")


@_attrs_define
class Preview:
    """
    Attributes:
        id (str):
        draft_id (str):
        target (str):
        url (str): Where the payload goes.
        payload (PreviewPayload): Exactly what will be sent.
        idempotency_key (str):
        warnings (list[PreviewWarning]):
        expires_at (datetime.datetime):
        void (None | PreviewVoidType0): Why it can no longer be confirmed.
        delivery_id (None | str): Set once it is confirmed.
        confirm_url (str): The page on which a person confirms it.
    """

    id: str
    draft_id: str
    target: str
    url: str
    payload: PreviewPayload
    idempotency_key: str
    warnings: list[PreviewWarning]
    expires_at: datetime.datetime
    void: None | PreviewVoidType0
    delivery_id: None | str
    confirm_url: str

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        draft_id = self.draft_id

        target = self.target

        url = self.url

        payload = self.payload.to_dict()

        idempotency_key = self.idempotency_key

        warnings = []
        for warnings_item_data in self.warnings:
            warnings_item = warnings_item_data.to_dict()
            warnings.append(warnings_item)

        expires_at = self.expires_at.isoformat()

        void: None | str
        if isinstance(self.void, str):
            void = self.void
        else:
            void = self.void

        delivery_id: None | str
        delivery_id = self.delivery_id

        confirm_url = self.confirm_url

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "draft_id": draft_id,
                "target": target,
                "url": url,
                "payload": payload,
                "idempotency_key": idempotency_key,
                "warnings": warnings,
                "expires_at": expires_at,
                "void": void,
                "delivery_id": delivery_id,
                "confirm_url": confirm_url,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.preview_payload import PreviewPayload  # noqa: PLC0415
        from ..models.preview_warning import PreviewWarning  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        draft_id = d.pop("draft_id")

        target = d.pop("target")

        url = d.pop("url")

        payload = PreviewPayload.from_dict(d.pop("payload"))

        idempotency_key = d.pop("idempotency_key")

        warnings = []
        _warnings = d.pop("warnings")
        for warnings_item_data in _warnings:
            warnings_item = PreviewWarning.from_dict(warnings_item_data)

            warnings.append(warnings_item)

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        def _parse_void(data: object) -> None | PreviewVoidType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                void_type_0 = check_preview_void_type_0(data)

                return void_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | PreviewVoidType0, data)

        void = _parse_void(d.pop("void"))

        def _parse_delivery_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        delivery_id = _parse_delivery_id(d.pop("delivery_id"))

        confirm_url = d.pop("confirm_url")

        preview = cls(
            id=id,
            draft_id=draft_id,
            target=target,
            url=url,
            payload=payload,
            idempotency_key=idempotency_key,
            warnings=warnings,
            expires_at=expires_at,
            void=void,
            delivery_id=delivery_id,
            confirm_url=confirm_url,
        )

        return preview
