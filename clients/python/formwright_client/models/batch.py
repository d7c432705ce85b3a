from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.batch_progress import BatchProgress
    from ..models.refused_file import RefusedFile


T = TypeVar("T", bound="Batch")


@_attrs_define
class Batch:
    """
    Attributes:
        id (str):
        owner (None | str):
        reference (None | str):
        created_at (datetime.datetime):
        total (int):
        ended (bool):
        refused (list[RefusedFile]):
        runs (BatchProgress):
    """

    id: str
    owner: None | str
    reference: None | str
    created_at: datetime.datetime
    total: int
    ended: bool
    refused: list[RefusedFile]
    runs: BatchProgress

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        owner: None | str
        owner = self.owner

        reference: None | str
        reference = self.reference

        created_at = self.created_at.isoformat()

        total = self.total

        ended = self.ended

        refused = []
        for refused_item_data in self.refused:
            refused_item = refused_item_data.to_dict()
            refused.append(refused_item)

        runs = self.runs.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "owner": owner,
                "reference": reference,
                "created_at": created_at,
                "total": total,
                "ended": ended,
                "refused": refused,
                "runs": runs,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.batch_progress import BatchProgress  # noqa: PLC0415
        from ..models.refused_file import RefusedFile  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        def _parse_reference(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reference = _parse_reference(d.pop("reference"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        total = d.pop("total")

        ended = d.pop("ended")

        refused = []
        _refused = d.pop("refused")
        for refused_item_data in _refused:
            refused_item = RefusedFile.from_dict(refused_item_data)

            refused.append(refused_item)

        runs = BatchProgress.from_dict(d.pop("runs"))

        batch = cls(
            id=id,
            owner=owner,
            reference=reference,
            created_at=created_at,
            total=total,
            ended=ended,
            refused=refused,
            runs=runs,
        )

        return batch
