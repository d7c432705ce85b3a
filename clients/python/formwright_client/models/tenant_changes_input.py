from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.model_choice_input import ModelChoiceInput
    from ..models.oidc_choice_input import OidcChoiceInput


T = TypeVar("T", bound="TenantChangesInput")


@_attrs_define
class TenantChangesInput:
    """
    Attributes:
        self_review (bool | Unset):
        retention_days (int | None | Unset): Documents are deleted this long after their upload. Null keeps them.
        confirm_deletions (int | Unset): How many documents a shorter `retention_days` may delete at once. With more
            than that, 409.
        model (ModelChoiceInput | Unset): `own` needs `base_url` and `name`. The stored key is kept only while the
            address stays.
        suspended (bool | Unset):
        rate_limit (int | None | Unset): Requests a minute. Null means FORMWRIGHT_RATE_LIMIT.
        backlog_limit (int | None | Unset): Unfinished runs. Null means FORMWRIGHT_BACKLOG_LIMIT.
        monthly_token_budget (int | None | Unset): Input tokens in a calendar month. Null means no limit.
        operator_model (bool | Unset): Whether the tenant may use the operator's model.
        egress_allow (list[str] | Unset): Private hosts, as host or host:port, that the tenant's addresses may reach.
        oidc (None | OidcChoiceInput | Unset):
    """

    self_review: bool | Unset = UNSET
    retention_days: int | None | Unset = UNSET
    confirm_deletions: int | Unset = UNSET
    model: ModelChoiceInput | Unset = UNSET
    suspended: bool | Unset = UNSET
    rate_limit: int | None | Unset = UNSET
    backlog_limit: int | None | Unset = UNSET
    monthly_token_budget: int | None | Unset = UNSET
    operator_model: bool | Unset = UNSET
    egress_allow: list[str] | Unset = UNSET
    oidc: None | OidcChoiceInput | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.oidc_choice_input import OidcChoiceInput  # noqa: PLC0415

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

        suspended = self.suspended

        rate_limit: int | None | Unset
        if isinstance(self.rate_limit, Unset):
            rate_limit = UNSET
        else:
            rate_limit = self.rate_limit

        backlog_limit: int | None | Unset
        if isinstance(self.backlog_limit, Unset):
            backlog_limit = UNSET
        else:
            backlog_limit = self.backlog_limit

        monthly_token_budget: int | None | Unset
        if isinstance(self.monthly_token_budget, Unset):
            monthly_token_budget = UNSET
        else:
            monthly_token_budget = self.monthly_token_budget

        operator_model = self.operator_model

        egress_allow: list[str] | Unset = UNSET
        if not isinstance(self.egress_allow, Unset):
            egress_allow = self.egress_allow

        oidc: dict[str, Any] | None | Unset
        if isinstance(self.oidc, Unset):
            oidc = UNSET
        elif isinstance(self.oidc, OidcChoiceInput):
            oidc = self.oidc.to_dict()
        else:
            oidc = self.oidc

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
        if suspended is not UNSET:
            field_dict["suspended"] = suspended
        if rate_limit is not UNSET:
            field_dict["rate_limit"] = rate_limit
        if backlog_limit is not UNSET:
            field_dict["backlog_limit"] = backlog_limit
        if monthly_token_budget is not UNSET:
            field_dict["monthly_token_budget"] = monthly_token_budget
        if operator_model is not UNSET:
            field_dict["operator_model"] = operator_model
        if egress_allow is not UNSET:
            field_dict["egress_allow"] = egress_allow
        if oidc is not UNSET:
            field_dict["oidc"] = oidc

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.model_choice_input import ModelChoiceInput  # noqa: PLC0415
        from ..models.oidc_choice_input import OidcChoiceInput  # noqa: PLC0415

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

        suspended = d.pop("suspended", UNSET)

        def _parse_rate_limit(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rate_limit = _parse_rate_limit(d.pop("rate_limit", UNSET))

        def _parse_backlog_limit(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        backlog_limit = _parse_backlog_limit(d.pop("backlog_limit", UNSET))

        def _parse_monthly_token_budget(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        monthly_token_budget = _parse_monthly_token_budget(d.pop("monthly_token_budget", UNSET))

        operator_model = d.pop("operator_model", UNSET)

        egress_allow = cast(list[str], d.pop("egress_allow", UNSET))

        def _parse_oidc(data: object) -> None | OidcChoiceInput | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                oidc_type_0 = OidcChoiceInput.from_dict(data)

                return oidc_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | OidcChoiceInput | Unset, data)

        oidc = _parse_oidc(d.pop("oidc", UNSET))

        tenant_changes_input = cls(
            self_review=self_review,
            retention_days=retention_days,
            confirm_deletions=confirm_deletions,
            model=model,
            suspended=suspended,
            rate_limit=rate_limit,
            backlog_limit=backlog_limit,
            monthly_token_budget=monthly_token_budget,
            operator_model=operator_model,
            egress_allow=egress_allow,
            oidc=oidc,
        )

        return tenant_changes_input
