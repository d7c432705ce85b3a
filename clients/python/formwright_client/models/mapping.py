from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.mapping_constants import MappingConstants
    from ..models.mapping_fields import MappingFields
    from ..models.mapping_slots import MappingSlots


T = TypeVar("T", bound="Mapping")


@_attrs_define
class Mapping:
    """From the form's keys to the target's. What it does not name is not sent.

    Attributes:
        idempotency_key (str | Unset): Where the key goes. HTTP targets also get it as a header.
        fields (MappingFields | Unset):
        slots (MappingSlots | Unset):
        constants (MappingConstants | Unset):
    """

    idempotency_key: str | Unset = UNSET
    fields: MappingFields | Unset = UNSET
    slots: MappingSlots | Unset = UNSET
    constants: MappingConstants | Unset = UNSET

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
        from ..models.mapping_constants import MappingConstants  # noqa: PLC0415
        from ..models.mapping_fields import MappingFields  # noqa: PLC0415
        from ..models.mapping_slots import MappingSlots  # noqa: PLC0415

        d = dict(src_dict)
        idempotency_key = d.pop("idempotency_key", UNSET)

        _fields = d.pop("fields", UNSET)
        fields: MappingFields | Unset
        if isinstance(_fields, Unset):
            fields = UNSET
        else:
            fields = MappingFields.from_dict(_fields)

        _slots = d.pop("slots", UNSET)
        slots: MappingSlots | Unset
        if isinstance(_slots, Unset):
            slots = UNSET
        else:
            slots = MappingSlots.from_dict(_slots)

        _constants = d.pop("constants", UNSET)
        constants: MappingConstants | Unset
        if isinstance(_constants, Unset):
            constants = UNSET
        else:
            constants = MappingConstants.from_dict(_constants)

        mapping = cls(
            idempotency_key=idempotency_key,
            fields=fields,
            slots=slots,
            constants=constants,
        )

        return mapping
