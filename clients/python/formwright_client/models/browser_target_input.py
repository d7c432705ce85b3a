from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.browser_target_input_create import BrowserTargetInputCreate
    from ..models.browser_target_input_credentials import BrowserTargetInputCredentials
    from ..models.browser_target_input_find import BrowserTargetInputFind
    from ..models.browser_target_input_form_mappings import BrowserTargetInputFormMappings
    from ..models.browser_target_input_login import BrowserTargetInputLogin
    from ..models.mapping_input import MappingInput


T = TypeVar("T", bound="BrowserTargetInput")


@_attrs_define
class BrowserTargetInput:
    """
    Attributes:
        kind (Literal['browser']):
        create (BrowserTargetInputCreate):
        find (BrowserTargetInputFind):
        title (str | Unset):
        timeout_ms (int | Unset): For each request. Default: 10000.
        idempotent (bool | Unset): The target makes one record however often it is sent the same key.
        settle_ms (int | Unset): How long after a request has ended its record may still appear.
        mapping (MappingInput | Unset): From the form's keys to the target's. What it does not name is not sent.
        form_mappings (BrowserTargetInputFormMappings | Unset): For these forms, instead of `mapping`.
        quiet_ms (int | Unset): A page has settled when nothing has loaded or changed for this long; 500 by default.
        origins (list[str] | Unset): Other sites that the pages need, such as a CDN.
        harmless (list[str] | Unset): Beginnings of addresses to which the pages POST only to read.
        credentials (BrowserTargetInputCredentials | Unset): By label, the account's name first. Stored encrypted and
            shown as null. Send null to keep a stored value.
        login (BrowserTargetInputLogin | Unset):
    """

    kind: Literal["browser"]
    create: BrowserTargetInputCreate
    find: BrowserTargetInputFind
    title: str | Unset = UNSET
    timeout_ms: int | Unset = 10000
    idempotent: bool | Unset = UNSET
    settle_ms: int | Unset = UNSET
    mapping: MappingInput | Unset = UNSET
    form_mappings: BrowserTargetInputFormMappings | Unset = UNSET
    quiet_ms: int | Unset = UNSET
    origins: list[str] | Unset = UNSET
    harmless: list[str] | Unset = UNSET
    credentials: BrowserTargetInputCredentials | Unset = UNSET
    login: BrowserTargetInputLogin | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        create = self.create.to_dict()

        find = self.find.to_dict()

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

        quiet_ms = self.quiet_ms

        origins: list[str] | Unset = UNSET
        if not isinstance(self.origins, Unset):
            origins = self.origins

        harmless: list[str] | Unset = UNSET
        if not isinstance(self.harmless, Unset):
            harmless = self.harmless

        credentials: dict[str, Any] | Unset = UNSET
        if not isinstance(self.credentials, Unset):
            credentials = self.credentials.to_dict()

        login: dict[str, Any] | Unset = UNSET
        if not isinstance(self.login, Unset):
            login = self.login.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
                "create": create,
                "find": find,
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
        if quiet_ms is not UNSET:
            field_dict["quiet_ms"] = quiet_ms
        if origins is not UNSET:
            field_dict["origins"] = origins
        if harmless is not UNSET:
            field_dict["harmless"] = harmless
        if credentials is not UNSET:
            field_dict["credentials"] = credentials
        if login is not UNSET:
            field_dict["login"] = login

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.browser_target_input_create import BrowserTargetInputCreate  # noqa: PLC0415
        from ..models.browser_target_input_credentials import BrowserTargetInputCredentials  # noqa: PLC0415
        from ..models.browser_target_input_find import BrowserTargetInputFind  # noqa: PLC0415
        from ..models.browser_target_input_form_mappings import BrowserTargetInputFormMappings  # noqa: PLC0415
        from ..models.browser_target_input_login import BrowserTargetInputLogin  # noqa: PLC0415
        from ..models.mapping_input import MappingInput  # noqa: PLC0415

        d = dict(src_dict)
        kind = cast(Literal["browser"], d.pop("kind"))
        if kind != "browser":
            raise ValueError(f"kind must match const 'browser', got '{kind}'")

        create = BrowserTargetInputCreate.from_dict(d.pop("create"))

        find = BrowserTargetInputFind.from_dict(d.pop("find"))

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
        form_mappings: BrowserTargetInputFormMappings | Unset
        if isinstance(_form_mappings, Unset):
            form_mappings = UNSET
        else:
            form_mappings = BrowserTargetInputFormMappings.from_dict(_form_mappings)

        quiet_ms = d.pop("quiet_ms", UNSET)

        origins = cast(list[str], d.pop("origins", UNSET))

        harmless = cast(list[str], d.pop("harmless", UNSET))

        _credentials = d.pop("credentials", UNSET)
        credentials: BrowserTargetInputCredentials | Unset
        if isinstance(_credentials, Unset):
            credentials = UNSET
        else:
            credentials = BrowserTargetInputCredentials.from_dict(_credentials)

        _login = d.pop("login", UNSET)
        login: BrowserTargetInputLogin | Unset
        if isinstance(_login, Unset):
            login = UNSET
        else:
            login = BrowserTargetInputLogin.from_dict(_login)

        browser_target_input = cls(
            kind=kind,
            create=create,
            find=find,
            title=title,
            timeout_ms=timeout_ms,
            idempotent=idempotent,
            settle_ms=settle_ms,
            mapping=mapping,
            form_mappings=form_mappings,
            quiet_ms=quiet_ms,
            origins=origins,
            harmless=harmless,
            credentials=credentials,
            login=login,
        )

        return browser_target_input
