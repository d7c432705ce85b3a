from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.model_settings import ModelSettings


T = TypeVar("T", bound="Tenant")


@_attrs_define
class Tenant:
    """
    Attributes:
        name (str):
        created_at (datetime.datetime):
        suspended (bool):
        self_review (bool):
        retention_days (int | None):
        model (ModelSettings):
        operator_model (bool):
        rate_limit (int):
        backlog_limit (int):
        monthly_token_budget (int | None):
        egress_allow (list[str]):
        oidc_issuer (None | str):
    """

    name: str
    created_at: datetime.datetime
    suspended: bool
    self_review: bool
    retention_days: int | None
    model: ModelSettings
    operator_model: bool
    rate_limit: int
    backlog_limit: int
    monthly_token_budget: int | None
    egress_allow: list[str]
    oidc_issuer: None | str

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        created_at = self.created_at.isoformat()

        suspended = self.suspended

        self_review = self.self_review

        retention_days: int | None
        retention_days = self.retention_days

        model = self.model.to_dict()

        operator_model = self.operator_model

        rate_limit = self.rate_limit

        backlog_limit = self.backlog_limit

        monthly_token_budget: int | None
        monthly_token_budget = self.monthly_token_budget

        egress_allow = self.egress_allow

        oidc_issuer: None | str
        oidc_issuer = self.oidc_issuer

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "created_at": created_at,
                "suspended": suspended,
                "self_review": self_review,
                "retention_days": retention_days,
                "model": model,
                "operator_model": operator_model,
                "rate_limit": rate_limit,
                "backlog_limit": backlog_limit,
                "monthly_token_budget": monthly_token_budget,
                "egress_allow": egress_allow,
                "oidc_issuer": oidc_issuer,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.model_settings import ModelSettings  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        suspended = d.pop("suspended")

        self_review = d.pop("self_review")

        def _parse_retention_days(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        retention_days = _parse_retention_days(d.pop("retention_days"))

        model = ModelSettings.from_dict(d.pop("model"))

        operator_model = d.pop("operator_model")

        rate_limit = d.pop("rate_limit")

        backlog_limit = d.pop("backlog_limit")

        def _parse_monthly_token_budget(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        monthly_token_budget = _parse_monthly_token_budget(d.pop("monthly_token_budget"))

        egress_allow = cast(list[str], d.pop("egress_allow"))

        def _parse_oidc_issuer(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        oidc_issuer = _parse_oidc_issuer(d.pop("oidc_issuer"))

        tenant = cls(
            name=name,
            created_at=created_at,
            suspended=suspended,
            self_review=self_review,
            retention_days=retention_days,
            model=model,
            operator_model=operator_model,
            rate_limit=rate_limit,
            backlog_limit=backlog_limit,
            monthly_token_budget=monthly_token_budget,
            egress_allow=egress_allow,
            oidc_issuer=oidc_issuer,
        )

        return tenant
