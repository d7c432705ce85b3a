from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.http_target_attach import HttpTargetAttach
    from ..models.http_target_create import HttpTargetCreate
    from ..models.http_target_find import HttpTargetFind
    from ..models.http_target_form_mappings import HttpTargetFormMappings
    from ..models.http_target_headers import HttpTargetHeaders
    from ..models.http_target_read import HttpTargetRead
    from ..models.target_mapping import TargetMapping


T = TypeVar("T", bound="HttpTarget")


@_attrs_define
class HttpTarget:
    """
    Attributes:
        kind (Literal['http']):
        timeout_ms (int): For each request. Default: 10000.
        create (HttpTargetCreate):
        title (str | Unset):
        idempotent (bool | Unset): The target makes one record however often it is sent the same key.
        settle_ms (int | Unset): How long after a request has ended its record may still appear.
        mapping (TargetMapping | Unset): From the form's keys to the target's. What it does not name is not sent.
        form_mappings (HttpTargetFormMappings | Unset): For these forms, instead of `mapping`.
        concurrency (int | Unset): 3 by default.
        headers (HttpTargetHeaders | Unset): Stored encrypted and shown as null. Send null to keep a stored value.
        find (HttpTargetFind | Unset):
        read (HttpTargetRead | Unset):
        attach (HttpTargetAttach | Unset):
    """

    kind: Literal["http"]
    create: HttpTargetCreate
    timeout_ms: int = 10000
    title: str | Unset = UNSET
    idempotent: bool | Unset = UNSET
    settle_ms: int | Unset = UNSET
    mapping: TargetMapping | Unset = UNSET
    form_mappings: HttpTargetFormMappings | Unset = UNSET
    concurrency: int | Unset = UNSET
    headers: HttpTargetHeaders | Unset = UNSET
    find: HttpTargetFind | Unset = UNSET
    read: HttpTargetRead | Unset = UNSET
    attach: HttpTargetAttach | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        timeout_ms = self.timeout_ms

        create = self.create.to_dict()

        title = self.title

        idempotent = self.idempotent

        settle_ms = self.settle_ms

        mapping: dict[str, Any] | Unset = UNSET
        if not isinstance(self.mapping, Unset):
            mapping = self.mapping.to_dict()

        form_mappings: dict[str, Any] | Unset = UNSET
        if not isinstance(self.form_mappings, Unset):
            form_mappings = self.form_mappings.to_dict()

        concurrency = self.concurrency

        headers: dict[str, Any] | Unset = UNSET
        if not isinstance(self.headers, Unset):
            headers = self.headers.to_dict()

        find: dict[str, Any] | Unset = UNSET
        if not isinstance(self.find, Unset):
            find = self.find.to_dict()

        read: dict[str, Any] | Unset = UNSET
        if not isinstance(self.read, Unset):
            read = self.read.to_dict()

        attach: dict[str, Any] | Unset = UNSET
        if not isinstance(self.attach, Unset):
            attach = self.attach.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
                "timeout_ms": timeout_ms,
                "create": create,
            }
        )
        if title is not UNSET:
            field_dict["title"] = title
        if idempotent is not UNSET:
            field_dict["idempotent"] = idempotent
        if settle_ms is not UNSET:
            field_dict["settle_ms"] = settle_ms
        if mapping is not UNSET:
            field_dict["mapping"] = mapping
        if form_mappings is not UNSET:
            field_dict["form_mappings"] = form_mappings
        if concurrency is not UNSET:
            field_dict["concurrency"] = concurrency
        if headers is not UNSET:
            field_dict["headers"] = headers
        if find is not UNSET:
            field_dict["find"] = find
        if read is not UNSET:
            field_dict["read"] = read
        if attach is not UNSET:
            field_dict["attach"] = attach

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.http_target_attach import HttpTargetAttach  # noqa: PLC0415
        from ..models.http_target_create import HttpTargetCreate  # noqa: PLC0415
        from ..models.http_target_find import HttpTargetFind  # noqa: PLC0415
        from ..models.http_target_form_mappings import HttpTargetFormMappings  # noqa: PLC0415
        from ..models.http_target_headers import HttpTargetHeaders  # noqa: PLC0415
        from ..models.http_target_read import HttpTargetRead  # noqa: PLC0415
        from ..models.target_mapping import TargetMapping  # noqa: PLC0415

        d = dict(src_dict)
        kind = cast(Literal["http"], d.pop("kind"))
        if kind != "http":
            raise ValueError(f"kind must match const 'http', got '{kind}'")

        timeout_ms = d.pop("timeout_ms")

        create = HttpTargetCreate.from_dict(d.pop("create"))

        title = d.pop("title", UNSET)

        idempotent = d.pop("idempotent", UNSET)

        settle_ms = d.pop("settle_ms", UNSET)

        _mapping = d.pop("mapping", UNSET)
        mapping: TargetMapping | Unset
        if isinstance(_mapping, Unset):
            mapping = UNSET
        else:
            mapping = TargetMapping.from_dict(_mapping)

        _form_mappings = d.pop("form_mappings", UNSET)
        form_mappings: HttpTargetFormMappings | Unset
        if isinstance(_form_mappings, Unset):
            form_mappings = UNSET
        else:
            form_mappings = HttpTargetFormMappings.from_dict(_form_mappings)

        concurrency = d.pop("concurrency", UNSET)

        _headers = d.pop("headers", UNSET)
        headers: HttpTargetHeaders | Unset
        if isinstance(_headers, Unset):
            headers = UNSET
        else:
            headers = HttpTargetHeaders.from_dict(_headers)

        _find = d.pop("find", UNSET)
        find: HttpTargetFind | Unset
        if isinstance(_find, Unset):
            find = UNSET
        else:
            find = HttpTargetFind.from_dict(_find)

        _read = d.pop("read", UNSET)
        read: HttpTargetRead | Unset
        if isinstance(_read, Unset):
            read = UNSET
        else:
            read = HttpTargetRead.from_dict(_read)

        _attach = d.pop("attach", UNSET)
        attach: HttpTargetAttach | Unset
        if isinstance(_attach, Unset):
            attach = UNSET
        else:
            attach = HttpTargetAttach.from_dict(_attach)

        http_target = cls(
            kind=kind,
            timeout_ms=timeout_ms,
            create=create,
            title=title,
            idempotent=idempotent,
            settle_ms=settle_ms,
            mapping=mapping,
            form_mappings=form_mappings,
            concurrency=concurrency,
            headers=headers,
            find=find,
            read=read,
            attach=attach,
        )

        return http_target
