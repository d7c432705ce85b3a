from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.referenced_document_input import ReferencedDocumentInput
    from ..models.refused_file_input import RefusedFileInput


T = TypeVar("T", bound="NewBatchInput")


@_attrs_define
class NewBatchInput:
    """
    Attributes:
        form (list[str] | str): A form's key; or several, in a list or joined by commas, to have each record get the one
            that fits.
        documents (list[ReferencedDocumentInput | str]): Ids of uploaded documents. A run without a reference of its own
            gets the batch's.
        owner (None | str | Unset): A user's name, for a key that has no user. With none, the run is in the pool.
        reference (None | str | Unset):
        as_of (datetime.date | Unset): The day against which derived values are worked out; today by default.
        page_cap (int | Unset): Lowers the most pages that are read at one go.
        token_budget (int | Unset): Lowers the most input tokens that are spent at one go.
        refused (list[RefusedFileInput] | Unset): Files that could not be uploaded, for the report.
    """

    form: list[str] | str
    documents: list[ReferencedDocumentInput | str]
    owner: None | str | Unset = UNSET
    reference: None | str | Unset = UNSET
    as_of: datetime.date | Unset = UNSET
    page_cap: int | Unset = UNSET
    token_budget: int | Unset = UNSET
    refused: list[RefusedFileInput] | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.referenced_document_input import ReferencedDocumentInput  # noqa: PLC0415

        form: list[str] | str
        if isinstance(self.form, list):
            form = self.form

        else:
            form = self.form

        documents = []
        for documents_item_data in self.documents:
            documents_item: dict[str, Any] | str
            if isinstance(documents_item_data, ReferencedDocumentInput):
                documents_item = documents_item_data.to_dict()
            else:
                documents_item = documents_item_data
            documents.append(documents_item)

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

        refused: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.refused, Unset):
            refused = []
            for refused_item_data in self.refused:
                refused_item = refused_item_data.to_dict()
                refused.append(refused_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "form": form,
                "documents": documents,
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
        if refused is not UNSET:
            field_dict["refused"] = refused

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.referenced_document_input import ReferencedDocumentInput  # noqa: PLC0415
        from ..models.refused_file_input import RefusedFileInput  # noqa: PLC0415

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

        documents = []
        _documents = d.pop("documents")
        for documents_item_data in _documents:

            def _parse_documents_item(data: object) -> ReferencedDocumentInput | str:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    documents_item_type_1 = ReferencedDocumentInput.from_dict(data)

                    return documents_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(ReferencedDocumentInput | str, data)

            documents_item = _parse_documents_item(documents_item_data)

            documents.append(documents_item)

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

        _refused = d.pop("refused", UNSET)
        refused: list[RefusedFileInput] | Unset = UNSET
        if _refused is not UNSET:
            refused = []
            for refused_item_data in _refused:
                refused_item = RefusedFileInput.from_dict(refused_item_data)

                refused.append(refused_item)

        new_batch_input = cls(
            form=form,
            documents=documents,
            owner=owner,
            reference=reference,
            as_of=as_of,
            page_cap=page_cap,
            token_budget=token_budget,
            refused=refused,
        )

        new_batch_input.additional_properties = d
        return new_batch_input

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
