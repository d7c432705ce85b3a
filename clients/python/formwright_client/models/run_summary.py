from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.run_status import RunStatus, check_run_status

if TYPE_CHECKING:
    from ..models.coverage import Coverage
    from ..models.failure import Failure
    from ..models.run_draft_summary import RunDraftSummary
    from ..models.run_summary_form_versions import RunSummaryFormVersions
    from ..models.run_summary_unmatched_item import RunSummaryUnmatchedItem
    from ..models.run_usage import RunUsage


T = TypeVar("T", bound="RunSummary")


@_attrs_define
class RunSummary:
    """
    Attributes:
        id (str):
        file (str):
        form (str): The form's key; with several candidates, their keys joined by commas.
        form_versions (RunSummaryFormVersions):
        status (RunStatus):
        error (Failure | None):
        coverage (Coverage):
        usage (RunUsage):
        unmatched (list[RunSummaryUnmatchedItem]): Records that fit none of the candidate forms.
        document_id (str):
        owner (None | str): A user's name; null while in the pool.
        reference (None | str):
        batch_id (None | str):
        as_of (str): The day against which derived values are worked out.
        created_at (datetime.datetime):
        duplicate_of (None | str): The first run of the same bytes with the same form versions.
        ended_at (datetime.datetime | None):
        drafts (list[RunDraftSummary]):
    """

    id: str
    file: str
    form: str
    form_versions: RunSummaryFormVersions
    status: RunStatus
    error: Failure | None
    coverage: Coverage
    usage: RunUsage
    unmatched: list[RunSummaryUnmatchedItem]
    document_id: str
    owner: None | str
    reference: None | str
    batch_id: None | str
    as_of: str
    created_at: datetime.datetime
    duplicate_of: None | str
    ended_at: datetime.datetime | None
    drafts: list[RunDraftSummary]

    def to_dict(self) -> dict[str, Any]:
        from ..models.failure import Failure  # noqa: PLC0415

        id = self.id

        file = self.file

        form = self.form

        form_versions = self.form_versions.to_dict()

        status: str = self.status

        error: dict[str, Any] | None
        if isinstance(self.error, Failure):
            error = self.error.to_dict()
        else:
            error = self.error

        coverage = self.coverage.to_dict()

        usage = self.usage.to_dict()

        unmatched = []
        for unmatched_item_data in self.unmatched:
            unmatched_item = unmatched_item_data.to_dict()
            unmatched.append(unmatched_item)

        document_id = self.document_id

        owner: None | str
        owner = self.owner

        reference: None | str
        reference = self.reference

        batch_id: None | str
        batch_id = self.batch_id

        as_of = self.as_of

        created_at = self.created_at.isoformat()

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        drafts = []
        for drafts_item_data in self.drafts:
            drafts_item = drafts_item_data.to_dict()
            drafts.append(drafts_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "file": file,
                "form": form,
                "form_versions": form_versions,
                "status": status,
                "error": error,
                "coverage": coverage,
                "usage": usage,
                "unmatched": unmatched,
                "document_id": document_id,
                "owner": owner,
                "reference": reference,
                "batch_id": batch_id,
                "as_of": as_of,
                "created_at": created_at,
                "duplicate_of": duplicate_of,
                "ended_at": ended_at,
                "drafts": drafts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.coverage import Coverage  # noqa: PLC0415
        from ..models.failure import Failure  # noqa: PLC0415
        from ..models.run_draft_summary import RunDraftSummary  # noqa: PLC0415
        from ..models.run_summary_form_versions import RunSummaryFormVersions  # noqa: PLC0415
        from ..models.run_summary_unmatched_item import RunSummaryUnmatchedItem  # noqa: PLC0415
        from ..models.run_usage import RunUsage  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        file = d.pop("file")

        form = d.pop("form")

        form_versions = RunSummaryFormVersions.from_dict(d.pop("form_versions"))

        status = check_run_status(d.pop("status"))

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

        coverage = Coverage.from_dict(d.pop("coverage"))

        usage = RunUsage.from_dict(d.pop("usage"))

        unmatched = []
        _unmatched = d.pop("unmatched")
        for unmatched_item_data in _unmatched:
            unmatched_item = RunSummaryUnmatchedItem.from_dict(unmatched_item_data)

            unmatched.append(unmatched_item)

        document_id = d.pop("document_id")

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

        def _parse_batch_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        batch_id = _parse_batch_id(d.pop("batch_id"))

        as_of = d.pop("as_of")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        drafts = []
        _drafts = d.pop("drafts")
        for drafts_item_data in _drafts:
            drafts_item = RunDraftSummary.from_dict(drafts_item_data)

            drafts.append(drafts_item)

        run_summary = cls(
            id=id,
            file=file,
            form=form,
            form_versions=form_versions,
            status=status,
            error=error,
            coverage=coverage,
            usage=usage,
            unmatched=unmatched,
            document_id=document_id,
            owner=owner,
            reference=reference,
            batch_id=batch_id,
            as_of=as_of,
            created_at=created_at,
            duplicate_of=duplicate_of,
            ended_at=ended_at,
            drafts=drafts,
        )

        return run_summary
