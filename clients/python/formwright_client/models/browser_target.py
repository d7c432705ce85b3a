from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.browser_target_create import BrowserTargetCreate
    from ..models.browser_target_credentials import BrowserTargetCredentials
    from ..models.browser_target_find import BrowserTargetFind
    from ..models.browser_target_form_mappings import BrowserTargetFormMappings
    from ..models.browser_target_login import BrowserTargetLogin
    from ..models.target_mapping import TargetMapping


T = TypeVar("T", bound="BrowserTarget")


@_attrs_define
class BrowserTarget:
    """
    Attributes:
        kind (Literal['browser']):
        timeout_ms (int): For each request. Default: 10000.
        create (BrowserTargetCreate):
        find (BrowserTargetFind):
        title (str | Unset):
        idempotent (bool | Unset): The target makes one record however often it is sent the same key.
        settle_ms (int | Unset): How long after a request has ended its record may still appear.
        mapping (TargetMapping | Unset): From the form's keys to the target's. What it does not name is not sent.
        form_mappings (BrowserTargetFormMappings | Unset): For these forms, instead of `mapping`.
        quiet_ms (int | Unset): A page has settled when nothing has loaded or changed for this long; 500 by default.
        origins (list[str] | Unset): Other sites that the pages need, such as a CDN.
        harmless (list[str] | Unset): Beginnings of addresses to which the pages POST only to read.
        credentials (BrowserTargetCredentials | Unset): By label, the account's name first. Stored encrypted and shown
            as null. Send null to keep a stored value.
        login (BrowserTargetLogin | Unset):
    """

    kind: Literal["browser"]
    create: BrowserTargetCreate
    find: BrowserTargetFind
    timeout_ms: int = 10000
    title: str | Unset = UNSET
    idempotent: bool | Unset = UNSET
    settle_ms: int | Unset = UNSET
    mapping: TargetMapping | Unset = UNSET
    form_mappings: BrowserTargetFormMappings | Unset = UNSET
    quiet_ms: int | Unset = UNSET
    origins: list[str] | Unset = UNSET
    harmless: list[str] | Unset = UNSET
    credentials: BrowserTargetCredentials | Unset = UNSET
    login: BrowserTargetLogin | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        timeout_ms = self.timeout_ms

        create = self.create.to_dict()

        find = self.find.to_dict()

        title = self.title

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
                "timeout_ms": timeout_ms,
                "create": create,
                "find": find,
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
        from ..models.browser_target_create import BrowserTargetCreate  # noqa: PLC0415
        from ..models.browser_target_credentials import BrowserTargetCredentials  # noqa: PLC0415
        from ..models.browser_target_find import BrowserTargetFind  # noqa: PLC0415
        from ..models.browser_target_form_mappings import BrowserTargetFormMappings  # noqa: PLC0415
        from ..models.browser_target_login import BrowserTargetLogin  # noqa: PLC0415
        from ..models.target_mapping import TargetMapping  # noqa: PLC0415

        d = dict(src_dict)
        kind = cast(Literal["browser"], d.pop("kind"))
        if kind != "browser":
            raise ValueError(f"kind must match const 'browser', got '{kind}'")

        timeout_ms = d.pop("timeout_ms")

        create = BrowserTargetCreate.from_dict(d.pop("create"))

        find = BrowserTargetFind.from_dict(d.pop("find"))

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
        form_mappings: BrowserTargetFormMappings | Unset
        if isinstance(_form_mappings, Unset):
            form_mappings = UNSET
        else:
            form_mappings = BrowserTargetFormMappings.from_dict(_form_mappings)

        quiet_ms = d.pop("quiet_ms", UNSET)

        origins = cast(list[str], d.pop("origins", UNSET))

        harmless = cast(list[str], d.pop("harmless", UNSET))

        _credentials = d.pop("credentials", UNSET)
        credentials: BrowserTargetCredentials | Unset
        if isinstance(_credentials, Unset):
            credentials = UNSET
        else:
            credentials = BrowserTargetCredentials.from_dict(_credentials)

        _login = d.pop("login", UNSET)
        login: BrowserTargetLogin | Unset
        if isinstance(_login, Unset):
            login = UNSET
        else:
            login = BrowserTargetLogin.from_dict(_login)

        browser_target = cls(
            kind=kind,
            timeout_ms=timeout_ms,
            create=create,
            find=find,
            title=title,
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

        return browser_target
