from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.trial_input_definition_type_1 import TrialInputDefinitionType1


T = TypeVar("T", bound="TrialInput")


@_attrs_define
class TrialInput:
    """
    Attributes:
        document_id (str):
        definition (str | TrialInputDefinitionType1): YAML or JSON as text, or the object.
        password (str | Unset): Opens an encrypted PDF.
    """

    document_id: str
    definition: str | TrialInputDefinitionType1
    password: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.trial_input_definition_type_1 import TrialInputDefinitionType1  # noqa: PLC0415

        document_id = self.document_id

        definition: dict[str, Any] | str
        if isinstance(self.definition, TrialInputDefinitionType1):
            definition = self.definition.to_dict()
        else:
            definition = self.definition

        password = self.password

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "document_id": document_id,
                "definition": definition,
            }
        )
        if password is not UNSET:
            field_dict["password"] = password

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.trial_input_definition_type_1 import TrialInputDefinitionType1  # noqa: PLC0415

        d = dict(src_dict)
        document_id = d.pop("document_id")

        def _parse_definition(data: object) -> str | TrialInputDefinitionType1:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                definition_type_1 = TrialInputDefinitionType1.from_dict(data)

                return definition_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(str | TrialInputDefinitionType1, data)

        definition = _parse_definition(d.pop("definition"))

        password = d.pop("password", UNSET)

        trial_input = cls(
            document_id=document_id,
            definition=definition,
            password=password,
        )

        trial_input.additional_properties = d
        return trial_input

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
