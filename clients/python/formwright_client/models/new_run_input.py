from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewRunInput")


@_attrs_define
class NewRunInput:
    """
    Attributes:
        form (list[str] | str): A form's key; or several, in a list or joined by commas, to have each record get the one
            that fits.
        document_id (str):
        owner (None | str | Unset): A user's name, for a key that has no user. With none, the run is in the pool.
        reference (None | str | Unset):
        as_of (datetime.date | Unset): The day against which derived values are worked out; today by default.
        page_cap (int | Unset): Lowers the most pages that are read at one go.
        token_budget (int | Unset): Lowers the most input tokens that are spent at one go.
        password (str | Unset): Opens an encrypted PDF.
    """

    form: list[str] | str
    document_id: str
    owner: None | str | Unset = UNSET
    reference: None | str | Unset = UNSET
    as_of: datetime.date | Unset = UNSET
    page_cap: int | Unset = UNSET
    token_budget: int | Unset = UNSET
    password: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        form: list[str] | str
        if isinstance(self.form, list):
            form = self.form

        else:
            form = self.form

        document_id = self.document_id

        owner: None | str | Unset
        if isinstance(self.owner, Unset):
            owner = UNSET
        else:
            owner = self.owner

        reference: None | str | Unset
        if isinstance(self.reference, Unset):
            reference = UNSET
        else:
            reference = self.reference

        as_of: str | Unset = UNSET
        if not isinstance(self.as_of, Unset):
            as_of = self.as_of.isoformat()

        page_cap = self.page_cap

        token_budget = self.token_budget

        password = self.password

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "form": form,
                "document_id": document_id,
            }
        )
        if owner is not UNSET:
            field_dict["owner"] = owner
        if reference is not UNSET:
            field_dict["reference"] = reference
        if as_of is not UNSET:
            field_dict["as_of"] = as_of
        if page_cap is not UNSET:
            field_dict["page_cap"] = page_cap
        if token_budget is not UNSET:
            field_dict["token_budget"] = token_budget
        if password is not UNSET:
            field_dict["password"] = password

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_form(data: object) -> list[str] | str:
            try:
                if not isinstance(data, list):
                    raise TypeError()
                form_type_1 = cast(list[str], data)

                return form_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | str, data)

        form = _parse_form(d.pop("form"))

        document_id = d.pop("document_id")

        def _parse_owner(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        owner = _parse_owner(d.pop("owner", UNSET))

        def _parse_reference(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        reference = _parse_reference(d.pop("reference", UNSET))

        _as_of = d.pop("as_of", UNSET)
        as_of: datetime.date | Unset
        if isinstance(_as_of, Unset):
            as_of = UNSET
        else:
            as_of = datetime.date.fromisoformat(_as_of)

        page_cap = d.pop("page_cap", UNSET)

        token_budget = d.pop("token_budget", UNSET)

        password = d.pop("password", UNSET)

        new_run_input = cls(
            form=form,
            document_id=document_id,
            owner=owner,
            reference=reference,
            as_of=as_of,
            page_cap=page_cap,
            token_budget=token_budget,
            password=password,
        )

        new_run_input.additional_properties = d
        return new_run_input

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
