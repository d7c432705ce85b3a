from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.failure import Failure


T = TypeVar("T", bound="FailedRun")


@_attrs_define
class FailedRun:
    """
    Attributes:
        id (str):
        tenant (str):
        error (Failure | None):
        ended_at (datetime.datetime):
    """

    id: str
    tenant: str
    error: Failure | None
    ended_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        from ..models.failure import Failure  # noqa: PLC0415

        id = self.id

        tenant = self.tenant

        error: dict[str, Any] | None
        if isinstance(self.error, Failure):
            error = self.error.to_dict()
        else:
            error = self.error

        ended_at = self.ended_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "tenant": tenant,
                "error": error,
                "ended_at": ended_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.failure import Failure  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        tenant = d.pop("tenant")

        def _parse_error(data: object) -> Failure | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                error_type_0 = Failure.from_dict(data)

                return error_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Failure | None, data)

        error = _parse_error(d.pop("error"))

        ended_at = datetime.datetime.fromisoformat(d.pop("ended_at"))

        failed_run = cls(
            id=id,
            tenant=tenant,
            error=error,
            ended_at=ended_at,
        )

        return failed_run
