from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="QuestionInput")


@_attrs_define
class QuestionInput:
    """
    Attributes:
        text (str):
        draft_id (str | Unset): The draft that the person has open.
        conversation (str | Unset): From the last answer, to go on from it.
    """

    text: str
    draft_id: str | Unset = UNSET
    conversation: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        text = self.text

        draft_id = self.draft_id

        conversation = self.conversation

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "text": text,
            }
        )
        if draft_id is not UNSET:
            field_dict["draft_id"] = draft_id
        if conversation is not UNSET:
            field_dict["conversation"] = conversation

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        text = d.pop("text")

        draft_id = d.pop("draft_id", UNSET)

        conversation = d.pop("conversation", UNSET)

        question_input = cls(
            text=text,
            draft_id=draft_id,
            conversation=conversation,
        )

        question_input.additional_properties = d
        return question_input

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
