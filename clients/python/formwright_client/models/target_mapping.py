from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.target_mapping_constants import TargetMappingConstants
    from ..models.target_mapping_fields import TargetMappingFields
    from ..models.target_mapping_slots import TargetMappingSlots


T = TypeVar("T", bound="TargetMapping")


@_attrs_define
class TargetMapping:
    """From the form's keys to the target's. What it does not name is not sent.

    Attributes:
        idempotency_key (str | Unset): Where the key goes. HTTP targets also get it as a header.
        fields (TargetMappingFields | Unset):
        slots (TargetMappingSlots | Unset):
        constants (TargetMappingConstants | Unset):
    """

    idempotency_key: str | Unset = UNSET
    fields: TargetMappingFields | Unset = UNSET
    slots: TargetMappingSlots | Unset = UNSET
    constants: TargetMappingConstants | Unset = UNSET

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
        from ..models.target_mapping_constants import TargetMappingConstants  # noqa: PLC0415
        from ..models.target_mapping_fields import TargetMappingFields  # noqa: PLC0415
        from ..models.target_mapping_slots import TargetMappingSlots  # noqa: PLC0415

        d = dict(src_dict)
        idempotency_key = d.pop("idempotency_key", UNSET)

        _fields = d.pop("fields", UNSET)
        fields: TargetMappingFields | Unset
        if isinstance(_fields, Unset):
            fields = UNSET
        else:
            fields = TargetMappingFields.from_dict(_fields)

        _slots = d.pop("slots", UNSET)
        slots: TargetMappingSlots | Unset
        if isinstance(_slots, Unset):
            slots = UNSET
        else:
            slots = TargetMappingSlots.from_dict(_slots)

        _constants = d.pop("constants", UNSET)
        constants: TargetMappingConstants | Unset
        if isinstance(_constants, Unset):
            constants = UNSET
        else:
            constants = TargetMappingConstants.from_dict(_constants)

        target_mapping = cls(
            idempotency_key=idempotency_key,
            fields=fields,
            slots=slots,
            constants=constants,
        )

        return target_mapping
