from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.draft_status import DraftStatus, check_draft_status

if TYPE_CHECKING:
    from ..models.counts import Counts
    from ..models.issue import Issue
    from ..models.run_draft_fields import RunDraftFields
    from ..models.run_draft_slot_states import RunDraftSlotStates
    from ..models.run_draft_slots import RunDraftSlots


T = TypeVar("T", bound="RunDraft")


@_attrs_define
class RunDraft:
    """
    Attributes:
        id (str):
        form (str):
        pages (list[int]):
        fields (RunDraftFields):
        slots (RunDraftSlots):
        slot_states (RunDraftSlotStates):
        issues (list[Issue]):
        counts (Counts):
        status (DraftStatus):
        duplicate_of (None | str): The first draft, in the order of the runs, with the same `identity`; lacking one, the
            same record of the same file.
    """

    id: str
    form: str
    pages: list[int]
    fields: RunDraftFields
    slots: RunDraftSlots
    slot_states: RunDraftSlotStates
    issues: list[Issue]
    counts: Counts
    status: DraftStatus
    duplicate_of: None | str

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        form = self.form

        pages = self.pages

        fields = self.fields.to_dict()

        slots = self.slots.to_dict()

        slot_states = self.slot_states.to_dict()

        issues = []
        for issues_item_data in self.issues:
            issues_item = issues_item_data.to_dict()
            issues.append(issues_item)

        counts = self.counts.to_dict()

        status: str = self.status

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "form": form,
                "pages": pages,
                "fields": fields,
                "slots": slots,
                "slot_states": slot_states,
                "issues": issues,
                "counts": counts,
                "status": status,
                "duplicate_of": duplicate_of,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.counts import Counts  # noqa: PLC0415
        from ..models.issue import Issue  # noqa: PLC0415
        from ..models.run_draft_fields import RunDraftFields  # noqa: PLC0415
        from ..models.run_draft_slot_states import RunDraftSlotStates  # noqa: PLC0415
        from ..models.run_draft_slots import RunDraftSlots  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        form = d.pop("form")

        pages = cast(list[int], d.pop("pages"))

        fields = RunDraftFields.from_dict(d.pop("fields"))

        slots = RunDraftSlots.from_dict(d.pop("slots"))

        slot_states = RunDraftSlotStates.from_dict(d.pop("slot_states"))

        issues = []
        _issues = d.pop("issues")
        for issues_item_data in _issues:
            issues_item = Issue.from_dict(issues_item_data)

            issues.append(issues_item)

        counts = Counts.from_dict(d.pop("counts"))

        status = check_draft_status(d.pop("status"))

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        run_draft = cls(
            id=id,
            form=form,
            pages=pages,
            fields=fields,
            slots=slots,
            slot_states=slot_states,
            issues=issues,
            counts=counts,
            status=status,
            duplicate_of=duplicate_of,
        )

        return run_draft
