from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.draft_status import DraftStatus, check_draft_status

if TYPE_CHECKING:
    from ..models.counts import Counts


T = TypeVar("T", bound="RunDraftSummary")


@_attrs_define
class RunDraftSummary:
    """
    Attributes:
        id (str):
        form (str):
        counts (Counts):
        status (DraftStatus):
        duplicate_of (None | str): The first draft, in the order of the runs, with the same `identity`; lacking one, the
            same record of the same file.
    """

    id: str
    form: str
    counts: Counts
    status: DraftStatus
    duplicate_of: None | str

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        form = self.form

        counts = self.counts.to_dict()

        status: str = self.status

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "form": form,
                "counts": counts,
                "status": status,
                "duplicate_of": duplicate_of,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.counts import Counts  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        form = d.pop("form")

        counts = Counts.from_dict(d.pop("counts"))

        status = check_draft_status(d.pop("status"))

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        run_draft_summary = cls(
            id=id,
            form=form,
            counts=counts,
            status=status,
            duplicate_of=duplicate_of,
        )

        return run_draft_summary
