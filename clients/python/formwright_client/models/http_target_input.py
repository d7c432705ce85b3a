from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.http_target_input_attach import HttpTargetInputAttach
    from ..models.http_target_input_create import HttpTargetInputCreate
    from ..models.http_target_input_find import HttpTargetInputFind
    from ..models.http_target_input_form_mappings import HttpTargetInputFormMappings
    from ..models.http_target_input_headers import HttpTargetInputHeaders
    from ..models.http_target_input_read import HttpTargetInputRead
    from ..models.mapping_input import MappingInput


T = TypeVar("T", bound="HttpTargetInput")


@_attrs_define
class HttpTargetInput:
    """
    Attributes:
        kind (Literal['http']):
        create (HttpTargetInputCreate):
        title (str | Unset):
        timeout_ms (int | Unset): For each request. Default: 10000.
        idempotent (bool | Unset): The target makes one record however often it is sent the same key.
        settle_ms (int | Unset): How long after a request has ended its record may still appear.
        mapping (MappingInput | Unset): From the form's keys to the target's. What it does not name is not sent.
        form_mappings (HttpTargetInputFormMappings | Unset): For these forms, instead of `mapping`.
        concurrency (int | Unset): 3 by default.
        headers (HttpTargetInputHeaders | Unset): Stored encrypted and shown as null. Send null to keep a stored value.
        find (HttpTargetInputFind | Unset):
        read (HttpTargetInputRead | Unset):
        attach (HttpTargetInputAttach | Unset):
    """

    kind: Literal["http"]
    create: HttpTargetInputCreate
    title: str | Unset = UNSET
    timeout_ms: int | Unset = 10000
    idempotent: bool | Unset = UNSET
    settle_ms: int | Unset = UNSET
    mapping: MappingInput | Unset = UNSET
    form_mappings: HttpTargetInputFormMappings | Unset = UNSET
    concurrency: int | Unset = UNSET
    headers: HttpTargetInputHeaders | Unset = UNSET
    find: HttpTargetInputFind | Unset = UNSET
    read: HttpTargetInputRead | Unset = UNSET
    attach: HttpTargetInputAttach | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        create = self.create.to_dict()

        title = self.title

        timeout_ms = self.timeout_ms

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
                "create": create,
            }
        )
        if title is not UNSET:
            field_dict["title"] = title
        if timeout_ms is not UNSET:
            field_dict["timeout_ms"] = timeout_ms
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
        from ..models.http_target_input_attach import HttpTargetInputAttach  # noqa: PLC0415
        from ..models.http_target_input_create import HttpTargetInputCreate  # noqa: PLC0415
        from ..models.http_target_input_find import HttpTargetInputFind  # noqa: PLC0415
        from ..models.http_target_input_form_mappings import HttpTargetInputFormMappings  # noqa: PLC0415
        from ..models.http_target_input_headers import HttpTargetInputHeaders  # noqa: PLC0415
        from ..models.http_target_input_read import HttpTargetInputRead  # noqa: PLC0415
        from ..models.mapping_input import MappingInput  # noqa: PLC0415

        d = dict(src_dict)
        kind = cast(Literal["http"], d.pop("kind"))
        if kind != "http":
            raise ValueError(f"kind must match const 'http', got '{kind}'")

        create = HttpTargetInputCreate.from_dict(d.pop("create"))

        title = d.pop("title", UNSET)

        timeout_ms = d.pop("timeout_ms", UNSET)

        idempotent = d.pop("idempotent", UNSET)

        settle_ms = d.pop("settle_ms", UNSET)

        _mapping = d.pop("mapping", UNSET)
        mapping: MappingInput | Unset
        if isinstance(_mapping, Unset):
            mapping = UNSET
        else:
            mapping = MappingInput.from_dict(_mapping)

        _form_mappings = d.pop("form_mappings", UNSET)
        form_mappings: HttpTargetInputFormMappings | Unset
        if isinstance(_form_mappings, Unset):
            form_mappings = UNSET
        else:
            form_mappings = HttpTargetInputFormMappings.from_dict(_form_mappings)

        concurrency = d.pop("concurrency", UNSET)

        _headers = d.pop("headers", UNSET)
        headers: HttpTargetInputHeaders | Unset
        if isinstance(_headers, Unset):
            headers = UNSET
        else:
            headers = HttpTargetInputHeaders.from_dict(_headers)

        _find = d.pop("find", UNSET)
        find: HttpTargetInputFind | Unset
        if isinstance(_find, Unset):
            find = UNSET
        else:
            find = HttpTargetInputFind.from_dict(_find)

        _read = d.pop("read", UNSET)
        read: HttpTargetInputRead | Unset
        if isinstance(_read, Unset):
            read = UNSET
        else:
            read = HttpTargetInputRead.from_dict(_read)

        _attach = d.pop("attach", UNSET)
        attach: HttpTargetInputAttach | Unset
        if isinstance(_attach, Unset):
            attach = UNSET
        else:
            attach = HttpTargetInputAttach.from_dict(_attach)

        http_target_input = cls(
            kind=kind,
            create=create,
            title=title,
            timeout_ms=timeout_ms,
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

        return http_target_input
