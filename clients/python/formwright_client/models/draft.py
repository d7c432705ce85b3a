from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.draft_delivery_state_type_0 import DraftDeliveryStateType0, check_draft_delivery_state_type_0
from ..models.draft_status import DraftStatus, check_draft_status
from ..models.run_status import RunStatus, check_run_status

if TYPE_CHECKING:
    from ..models.counts import Counts
    from ..models.coverage import Coverage
    from ..models.draft_fields import DraftFields
    from ..models.draft_slot_states import DraftSlotStates
    from ..models.draft_slots import DraftSlots
    from ..models.gist import Gist
    from ..models.issue import Issue


T = TypeVar("T", bound="Draft")


@_attrs_define
class Draft:
    """
    Attributes:
        id (str):
        form (str):
        counts (Counts):
        document_id (str):
        owner (None | str): A user's name; null while in the pool.
        reference (None | str):
        batch_id (None | str):
        as_of (str): The day against which derived values are worked out.
        created_at (datetime.datetime):
        status (DraftStatus):
        duplicate_of (None | str): The first draft, in the order of the runs, with the same `identity`; lacking one, the
            same record of the same file.
        run_id (str):
        run_status (RunStatus):
        coverage (Coverage):
        file (str):
        form_version (int):
        version (int): Rises with every change of the values. In quotes it is the ETag, with `-approved` after it while
            it is so.
        reviewer (None | str):
        comment (None | str): What was said on submitting or returning it.
        gist (Gist | None): Null for a few minutes after an upgrade.
        delivery_state (DraftDeliveryStateType0 | None): Of its latest delivery.
        saved_at (datetime.datetime | None):
        approved_at (datetime.datetime | None):
        updated_at (datetime.datetime):
        pages (list[int]):
        fields (DraftFields):
        slots (DraftSlots):
        slot_states (DraftSlotStates):
        issues (list[Issue]):
    """

    id: str
    form: str
    counts: Counts
    document_id: str
    owner: None | str
    reference: None | str
    batch_id: None | str
    as_of: str
    created_at: datetime.datetime
    status: DraftStatus
    duplicate_of: None | str
    run_id: str
    run_status: RunStatus
    coverage: Coverage
    file: str
    form_version: int
    version: int
    reviewer: None | str
    comment: None | str
    gist: Gist | None
    delivery_state: DraftDeliveryStateType0 | None
    saved_at: datetime.datetime | None
    approved_at: datetime.datetime | None
    updated_at: datetime.datetime
    pages: list[int]
    fields: DraftFields
    slots: DraftSlots
    slot_states: DraftSlotStates
    issues: list[Issue]

    def to_dict(self) -> dict[str, Any]:
        from ..models.gist import Gist  # noqa: PLC0415

        id = self.id

        form = self.form

        counts = self.counts.to_dict()

        document_id = self.document_id

        owner: None | str
        owner = self.owner

        reference: None | str
        reference = self.reference

        batch_id: None | str
        batch_id = self.batch_id

        as_of = self.as_of

        created_at = self.created_at.isoformat()

        status: str = self.status

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        run_id = self.run_id

        run_status: str = self.run_status

        coverage = self.coverage.to_dict()

        file = self.file

        form_version = self.form_version

        version = self.version

        reviewer: None | str
        reviewer = self.reviewer

        comment: None | str
        comment = self.comment

        gist: dict[str, Any] | None
        if isinstance(self.gist, Gist):
            gist = self.gist.to_dict()
        else:
            gist = self.gist

        delivery_state: None | str
        if isinstance(self.delivery_state, str):
            delivery_state = self.delivery_state
        else:
            delivery_state = self.delivery_state

        saved_at: None | str
        if isinstance(self.saved_at, datetime.datetime):
            saved_at = self.saved_at.isoformat()
        else:
            saved_at = self.saved_at

        approved_at: None | str
        if isinstance(self.approved_at, datetime.datetime):
            approved_at = self.approved_at.isoformat()
        else:
            approved_at = self.approved_at

        updated_at = self.updated_at.isoformat()

        pages = self.pages

        fields = self.fields.to_dict()

        slots = self.slots.to_dict()

        slot_states = self.slot_states.to_dict()

        issues = []
        for issues_item_data in self.issues:
            issues_item = issues_item_data.to_dict()
            issues.append(issues_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "form": form,
                "counts": counts,
                "document_id": document_id,
                "owner": owner,
                "reference": reference,
                "batch_id": batch_id,
                "as_of": as_of,
                "created_at": created_at,
                "status": status,
                "duplicate_of": duplicate_of,
                "run_id": run_id,
                "run_status": run_status,
                "coverage": coverage,
                "file": file,
                "form_version": form_version,
                "version": version,
                "reviewer": reviewer,
                "comment": comment,
                "gist": gist,
                "delivery_state": delivery_state,
                "saved_at": saved_at,
                "approved_at": approved_at,
                "updated_at": updated_at,
                "pages": pages,
                "fields": fields,
                "slots": slots,
                "slot_states": slot_states,
                "issues": issues,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.counts import Counts  # noqa: PLC0415
        from ..models.coverage import Coverage  # noqa: PLC0415
        from ..models.draft_fields import DraftFields  # noqa: PLC0415
        from ..models.draft_slot_states import DraftSlotStates  # noqa: PLC0415
        from ..models.draft_slots import DraftSlots  # noqa: PLC0415
        from ..models.gist import Gist  # noqa: PLC0415
        from ..models.issue import Issue  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        form = d.pop("form")

        counts = Counts.from_dict(d.pop("counts"))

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

        status = check_draft_status(d.pop("status"))

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        run_id = d.pop("run_id")

        run_status = check_run_status(d.pop("run_status"))

        coverage = Coverage.from_dict(d.pop("coverage"))

        file = d.pop("file")

        form_version = d.pop("form_version")

        version = d.pop("version")

        def _parse_reviewer(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reviewer = _parse_reviewer(d.pop("reviewer"))

        def _parse_comment(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        comment = _parse_comment(d.pop("comment"))

        def _parse_gist(data: object) -> Gist | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                gist_type_0 = Gist.from_dict(data)

                return gist_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Gist | None, data)

        gist = _parse_gist(d.pop("gist"))

        def _parse_delivery_state(data: object) -> DraftDeliveryStateType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                delivery_state_type_0 = check_draft_delivery_state_type_0(data)

                return delivery_state_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(DraftDeliveryStateType0 | None, data)

        delivery_state = _parse_delivery_state(d.pop("delivery_state"))

        def _parse_saved_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                saved_at_type_0 = datetime.datetime.fromisoformat(data)

                return saved_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        saved_at = _parse_saved_at(d.pop("saved_at"))

        def _parse_approved_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                approved_at_type_0 = datetime.datetime.fromisoformat(data)

                return approved_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        approved_at = _parse_approved_at(d.pop("approved_at"))

        updated_at = datetime.datetime.fromisoformat(d.pop("updated_at"))

        pages = cast(list[int], d.pop("pages"))

        fields = DraftFields.from_dict(d.pop("fields"))

        slots = DraftSlots.from_dict(d.pop("slots"))

        slot_states = DraftSlotStates.from_dict(d.pop("slot_states"))

        issues = []
        _issues = d.pop("issues")
        for issues_item_data in _issues:
            issues_item = Issue.from_dict(issues_item_data)

            issues.append(issues_item)

        draft = cls(
            id=id,
            form=form,
            counts=counts,
            document_id=document_id,
            owner=owner,
            reference=reference,
            batch_id=batch_id,
            as_of=as_of,
            created_at=created_at,
            status=status,
            duplicate_of=duplicate_of,
            run_id=run_id,
            run_status=run_status,
            coverage=coverage,
            file=file,
            form_version=form_version,
            version=version,
            reviewer=reviewer,
            comment=comment,
            gist=gist,
            delivery_state=delivery_state,
            saved_at=saved_at,
            approved_at=approved_at,
            updated_at=updated_at,
            pages=pages,
            fields=fields,
            slots=slots,
            slot_states=slot_states,
            issues=issues,
        )

        return draft
