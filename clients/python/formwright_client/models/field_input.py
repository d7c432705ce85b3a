from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

from ..models.field_input_hint import FieldInputHint, check_field_input_hint
from ..models.field_input_means import FieldInputMeans, check_field_input_means
from ..models.field_input_type import FieldInputType, check_field_input_type
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.field_input_derive import FieldInputDerive
    from ..models.field_input_options_item import FieldInputOptionsItem
    from ..models.field_input_range import FieldInputRange


T = TypeVar("T", bound="FieldInput")


@_attrs_define
class FieldInput:
    """
    Attributes:
        key (str):
        label (str):
        type_ (FieldInputType):
        aliases (list[str] | Unset):
        description (str | Unset):
        required (bool | Unset):
        min_score (float | Unset):
        pattern (str | Unset):
        currency (str | Unset):
        signed (bool | Unset):
        options (list[FieldInputOptionsItem] | Unset):
        within (list[str] | Unset):
        range_ (FieldInputRange | Unset):
        hint (FieldInputHint | Unset):
        means (FieldInputMeans | Unset):
        fill (Literal['manual'] | Unset):
        derive (FieldInputDerive | Unset):
    """

    key: str
    label: str
    type_: FieldInputType
    aliases: list[str] | Unset = UNSET
    description: str | Unset = UNSET
    required: bool | Unset = UNSET
    min_score: float | Unset = UNSET
    pattern: str | Unset = UNSET
    currency: str | Unset = UNSET
    signed: bool | Unset = UNSET
    options: list[FieldInputOptionsItem] | Unset = UNSET
    within: list[str] | Unset = UNSET
    range_: FieldInputRange | Unset = UNSET
    hint: FieldInputHint | Unset = UNSET
    means: FieldInputMeans | Unset = UNSET
    fill: Literal["manual"] | Unset = UNSET
    derive: FieldInputDerive | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        label = self.label

        type_: str = self.type_

        aliases: list[str] | Unset = UNSET
        if not isinstance(self.aliases, Unset):
            aliases = self.aliases

        description = self.description

        required = self.required

        min_score = self.min_score

        pattern = self.pattern

        currency = self.currency

        signed = self.signed

        options: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.options, Unset):
            options = []
            for options_item_data in self.options:
                options_item = options_item_data.to_dict()
                options.append(options_item)

        within: list[str] | Unset = UNSET
        if not isinstance(self.within, Unset):
            within = self.within

        range_: dict[str, Any] | Unset = UNSET
        if not isinstance(self.range_, Unset):
            range_ = self.range_.to_dict()

        hint: str | Unset = UNSET
        if not isinstance(self.hint, Unset):
            hint = self.hint

        means: str | Unset = UNSET
        if not isinstance(self.means, Unset):
            means = self.means

        fill = self.fill

        derive: dict[str, Any] | Unset = UNSET
        if not isinstance(self.derive, Unset):
            derive = self.derive.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "label": label,
                "type": type_,
            }
        )
        if aliases is not UNSET:
            field_dict["aliases"] = aliases
        if description is not UNSET:
            field_dict["description"] = description
        if required is not UNSET:
            field_dict["required"] = required
        if min_score is not UNSET:
            field_dict["min_score"] = min_score
        if pattern is not UNSET:
            field_dict["pattern"] = pattern
        if currency is not UNSET:
            field_dict["currency"] = currency
        if signed is not UNSET:
            field_dict["signed"] = signed
        if options is not UNSET:
            field_dict["options"] = options
        if within is not UNSET:
            field_dict["within"] = within
        if range_ is not UNSET:
            field_dict["range"] = range_
        if hint is not UNSET:
            field_dict["hint"] = hint
        if means is not UNSET:
            field_dict["means"] = means
        if fill is not UNSET:
            field_dict["fill"] = fill
        if derive is not UNSET:
            field_dict["derive"] = derive

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.field_input_derive import FieldInputDerive  # noqa: PLC0415
        from ..models.field_input_options_item import FieldInputOptionsItem  # noqa: PLC0415
        from ..models.field_input_range import FieldInputRange  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        label = d.pop("label")

        type_ = check_field_input_type(d.pop("type"))

        aliases = cast(list[str], d.pop("aliases", UNSET))

        description = d.pop("description", UNSET)

        required = d.pop("required", UNSET)

        min_score = d.pop("min_score", UNSET)

        pattern = d.pop("pattern", UNSET)

        currency = d.pop("currency", UNSET)

        signed = d.pop("signed", UNSET)

        _options = d.pop("options", UNSET)
        options: list[FieldInputOptionsItem] | Unset = UNSET
        if _options is not UNSET:
            options = []
            for options_item_data in _options:
                options_item = FieldInputOptionsItem.from_dict(options_item_data)

                options.append(options_item)

        within = cast(list[str], d.pop("within", UNSET))

        _range_ = d.pop("range", UNSET)
        range_: FieldInputRange | Unset
        if isinstance(_range_, Unset):
            range_ = UNSET
        else:
            range_ = FieldInputRange.from_dict(_range_)

        _hint = d.pop("hint", UNSET)
        hint: FieldInputHint | Unset
        if isinstance(_hint, Unset):
            hint = UNSET
        else:
            hint = check_field_input_hint(_hint)

        _means = d.pop("means", UNSET)
        means: FieldInputMeans | Unset
        if isinstance(_means, Unset):
            means = UNSET
        else:
            means = check_field_input_means(_means)

        fill = cast(Literal["manual"] | Unset, d.pop("fill", UNSET))
        if fill != "manual" and not isinstance(fill, Unset):
            raise ValueError(f"fill must match const 'manual', got '{fill}'")

        _derive = d.pop("derive", UNSET)
        derive: FieldInputDerive | Unset
        if isinstance(_derive, Unset):
            derive = UNSET
        else:
            derive = FieldInputDerive.from_dict(_derive)

        field_input = cls(
            key=key,
            label=label,
            type_=type_,
            aliases=aliases,
            description=description,
            required=required,
            min_score=min_score,
            pattern=pattern,
            currency=currency,
            signed=signed,
            options=options,
            within=within,
            range_=range_,
            hint=hint,
            means=means,
            fill=fill,
            derive=derive,
        )

        return field_input
