from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.mapping_input_constants import MappingInputConstants
    from ..models.mapping_input_fields import MappingInputFields
    from ..models.mapping_input_slots import MappingInputSlots


T = TypeVar("T", bound="MappingInput")


@_attrs_define
class MappingInput:
    """From the form's keys to the target's. What it does not name is not sent.

    Attributes:
        idempotency_key (str | Unset): Where the key goes. HTTP targets also get it as a header.
        fields (MappingInputFields | Unset):
        slots (MappingInputSlots | Unset):
        constants (MappingInputConstants | Unset):
    """

    idempotency_key: str | Unset = UNSET
    fields: MappingInputFields | Unset = UNSET
    slots: MappingInputSlots | Unset = UNSET
    constants: MappingInputConstants | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        idempotency_key = self.idempotency_key

        fields: dict[str, Any] | Unset = UNSET
        if not isinstance(self.fields, Unset):
            fields = self.fields.to_dict()

        slots: dict[str, Any] | Unset = UNSET
        if not isinstance(self.slots, Unset):
            slots = self.slots.to_dict()

        constants: dict[str, Any] | Unset = UNSET
        if not isinstance(self.constants, Unset):
            constants = self.constants.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if idempotency_key is not UNSET:
            field_dict["idempotency_key"] = idempotency_key
        if fields is not UNSET:
            field_dict["fields"] = fields
        if slots is not UNSET:
            field_dict["slots"] = slots
        if constants is not UNSET:
            field_dict["constants"] = constants

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.mapping_input_constants import MappingInputConstants  # noqa: PLC0415
        from ..models.mapping_input_fields import MappingInputFields  # noqa: PLC0415
        from ..models.mapping_input_slots import MappingInputSlots  # noqa: PLC0415

        d = dict(src_dict)
        idempotency_key = d.pop("idempotency_key", UNSET)

        _fields = d.pop("fields", UNSET)
        fields: MappingInputFields | Unset
        if isinstance(_fields, Unset):
            fields = UNSET
        else:
            fields = MappingInputFields.from_dict(_fields)

        _slots = d.pop("slots", UNSET)
        slots: MappingInputSlots | Unset
        if isinstance(_slots, Unset):
            slots = UNSET
        else:
            slots = MappingInputSlots.from_dict(_slots)

        _constants = d.pop("constants", UNSET)
        constants: MappingInputConstants | Unset
        if isinstance(_constants, Unset):
            constants = UNSET
        else:
            constants = MappingInputConstants.from_dict(_constants)

        mapping_input = cls(
            idempotency_key=idempotency_key,
            fields=fields,
            slots=slots,
            constants=constants,
        )

        return mapping_input
