from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.field_input import FieldInput
    from ..models.form_input_rules_item_type_0 import FormInputRulesItemType0
    from ..models.form_input_rules_item_type_1 import FormInputRulesItemType1
    from ..models.form_input_rules_item_type_2 import FormInputRulesItemType2
    from ..models.form_input_rules_item_type_3 import FormInputRulesItemType3
    from ..models.slot_input import SlotInput


T = TypeVar("T", bound="FormInput")


@_attrs_define
class FormInput:
    """
    Attributes:
        key (str):
        title (str):
        fields (list[FieldInput]):
        description (str | Unset):
        locale (str | Unset):
        repeats (bool | Unset):
        read (Literal['all'] | Unset):
        min_score (float | Unset):
        identity (list[str] | Unset):
        slots (list[SlotInput] | Unset):
        rules (list[FormInputRulesItemType0 | FormInputRulesItemType1 | FormInputRulesItemType2 |
            FormInputRulesItemType3] | Unset):
    """

    key: str
    title: str
    fields: list[FieldInput]
    description: str | Unset = UNSET
    locale: str | Unset = UNSET
    repeats: bool | Unset = UNSET
    read: Literal["all"] | Unset = UNSET
    min_score: float | Unset = UNSET
    identity: list[str] | Unset = UNSET
    slots: list[SlotInput] | Unset = UNSET
    rules: (
        list[FormInputRulesItemType0 | FormInputRulesItemType1 | FormInputRulesItemType2 | FormInputRulesItemType3]
        | Unset
    ) = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.form_input_rules_item_type_0 import FormInputRulesItemType0  # noqa: PLC0415
        from ..models.form_input_rules_item_type_1 import FormInputRulesItemType1  # noqa: PLC0415
        from ..models.form_input_rules_item_type_2 import FormInputRulesItemType2  # noqa: PLC0415

        key = self.key

        title = self.title

        fields = []
        for fields_item_data in self.fields:
            fields_item = fields_item_data.to_dict()
            fields.append(fields_item)

        description = self.description

        locale = self.locale

        repeats = self.repeats

        read = self.read

        min_score = self.min_score

        identity: list[str] | Unset = UNSET
        if not isinstance(self.identity, Unset):
            identity = self.identity

        slots: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.slots, Unset):
            slots = []
            for slots_item_data in self.slots:
                slots_item = slots_item_data.to_dict()
                slots.append(slots_item)

        rules: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = []
            for rules_item_data in self.rules:
                rules_item: dict[str, Any]
                if isinstance(rules_item_data, FormInputRulesItemType0):
                    rules_item = rules_item_data.to_dict()
                elif isinstance(rules_item_data, FormInputRulesItemType1):
                    rules_item = rules_item_data.to_dict()
                elif isinstance(rules_item_data, FormInputRulesItemType2):
                    rules_item = rules_item_data.to_dict()
                else:
                    rules_item = rules_item_data.to_dict()

                rules.append(rules_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "title": title,
                "fields": fields,
            }
        )
        if description is not UNSET:
            field_dict["description"] = description
        if locale is not UNSET:
            field_dict["locale"] = locale
        if repeats is not UNSET:
            field_dict["repeats"] = repeats
        if read is not UNSET:
            field_dict["read"] = read
        if min_score is not UNSET:
            field_dict["min_score"] = min_score
        if identity is not UNSET:
            field_dict["identity"] = identity
        if slots is not UNSET:
            field_dict["slots"] = slots
        if rules is not UNSET:
            field_dict["rules"] = rules

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.field_input import FieldInput  # noqa: PLC0415
        from ..models.form_input_rules_item_type_0 import FormInputRulesItemType0  # noqa: PLC0415
        from ..models.form_input_rules_item_type_1 import FormInputRulesItemType1  # noqa: PLC0415
        from ..models.form_input_rules_item_type_2 import FormInputRulesItemType2  # noqa: PLC0415
        from ..models.form_input_rules_item_type_3 import FormInputRulesItemType3  # noqa: PLC0415
        from ..models.slot_input import SlotInput  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        title = d.pop("title")

        fields = []
        _fields = d.pop("fields")
        for fields_item_data in _fields:
            fields_item = FieldInput.from_dict(fields_item_data)

            fields.append(fields_item)

        description = d.pop("description", UNSET)

        locale = d.pop("locale", UNSET)

        repeats = d.pop("repeats", UNSET)

        read = cast(Literal["all"] | Unset, d.pop("read", UNSET))
        if read != "all" and not isinstance(read, Unset):
            raise ValueError(f"read must match const 'all', got '{read}'")

        min_score = d.pop("min_score", UNSET)

        identity = cast(list[str], d.pop("identity", UNSET))

        _slots = d.pop("slots", UNSET)
        slots: list[SlotInput] | Unset = UNSET
        if _slots is not UNSET:
            slots = []
            for slots_item_data in _slots:
                slots_item = SlotInput.from_dict(slots_item_data)

                slots.append(slots_item)

        _rules = d.pop("rules", UNSET)
        rules: (
            list[FormInputRulesItemType0 | FormInputRulesItemType1 | FormInputRulesItemType2 | FormInputRulesItemType3]
            | Unset
        ) = UNSET
        if _rules is not UNSET:
            rules = []
            for rules_item_data in _rules:

                def _parse_rules_item(
                    data: object,
                ) -> (
                    FormInputRulesItemType0
                    | FormInputRulesItemType1
                    | FormInputRulesItemType2
                    | FormInputRulesItemType3
                ):
                    try:
                        if not isinstance(data, dict):
                            raise TypeError()
                        rules_item_type_0 = FormInputRulesItemType0.from_dict(data)

                        return rules_item_type_0
                    except (TypeError, ValueError, AttributeError, KeyError):
                        pass
                    try:
                        if not isinstance(data, dict):
                            raise TypeError()
                        rules_item_type_1 = FormInputRulesItemType1.from_dict(data)

                        return rules_item_type_1
                    except (TypeError, ValueError, AttributeError, KeyError):
                        pass
                    try:
                        if not isinstance(data, dict):
                            raise TypeError()
                        rules_item_type_2 = FormInputRulesItemType2.from_dict(data)

                        return rules_item_type_2
                    except (TypeError, ValueError, AttributeError, KeyError):
                        pass
                    if not isinstance(data, dict):
                        raise TypeError()
                    rules_item_type_3 = FormInputRulesItemType3.from_dict(data)

                    return rules_item_type_3

                rules_item = _parse_rules_item(rules_item_data)

                rules.append(rules_item)

        form_input = cls(
            key=key,
            title=title,
            fields=fields,
            description=description,
            locale=locale,
            repeats=repeats,
            read=read,
            min_score=min_score,
            identity=identity,
            slots=slots,
            rules=rules,
        )

        return form_input
