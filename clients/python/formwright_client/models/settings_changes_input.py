from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.model_choice_input import ModelChoiceInput


T = TypeVar("T", bound="SettingsChangesInput")


@_attrs_define
class SettingsChangesInput:
    """
    Attributes:
        self_review (bool | Unset):
        retention_days (int | None | Unset): Documents are deleted this long after their upload. Null keeps them.
        confirm_deletions (int | Unset): How many documents a shorter `retention_days` may delete at once. With more
            than that, 409.
        model (ModelChoiceInput | Unset): `own` needs `base_url` and `name`. The stored key is kept only while the
            address stays.
    """

    self_review: bool | Unset = UNSET
    retention_days: int | None | Unset = UNSET
    confirm_deletions: int | Unset = UNSET
    model: ModelChoiceInput | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        self_review = self.self_review

        retention_days: int | None | Unset
        if isinstance(self.retention_days, Unset):
            retention_days = UNSET
        else:
            retention_days = self.retention_days

        confirm_deletions = self.confirm_deletions

        model: dict[str, Any] | Unset = UNSET
        if not isinstance(self.model, Unset):
            model = self.model.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if self_review is not UNSET:
            field_dict["self_review"] = self_review
        if retention_days is not UNSET:
            field_dict["retention_days"] = retention_days
        if confirm_deletions is not UNSET:
            field_dict["confirm_deletions"] = confirm_deletions
        if model is not UNSET:
            field_dict["model"] = model

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.model_choice_input import ModelChoiceInput  # noqa: PLC0415

        d = dict(src_dict)
        self_review = d.pop("self_review", UNSET)

        def _parse_retention_days(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        retention_days = _parse_retention_days(d.pop("retention_days", UNSET))

        confirm_deletions = d.pop("confirm_deletions", UNSET)

        _model = d.pop("model", UNSET)
        model: ModelChoiceInput | Unset
        if isinstance(_model, Unset):
            model = UNSET
        else:
            model = ModelChoiceInput.from_dict(_model)

        settings_changes_input = cls(
            self_review=self_review,
            retention_days=retention_days,
            confirm_deletions=confirm_deletions,
            model=model,
        )

        return settings_changes_input
