from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.delivery_actions_item import DeliveryActionsItem, check_delivery_actions_item
from ..models.delivery_attachment_type_0 import DeliveryAttachmentType0, check_delivery_attachment_type_0
from ..models.delivery_state import DeliveryState, check_delivery_state
from ..models.delivery_step_type_0 import DeliveryStepType0, check_delivery_step_type_0

if TYPE_CHECKING:
    from ..models.difference import Difference
    from ..models.failure import Failure


T = TypeVar("T", bound="Delivery")


@_attrs_define
class Delivery:
    """
    Attributes:
        id (str):
        state (DeliveryState):
        step (DeliveryStepType0 | None): What is being done, or is next. Null if nothing more happens by itself.
        paused (bool): It waits for its target to be resumed.
        needs_person (bool):
        outdated (bool): The draft has other values now than those from which the record was made.
        actions (list[DeliveryActionsItem]): How it can be settled now.
        error (Failure | None):
        target_reply (None | str): What the target said when it refused.
        differences (list[Difference]):
        record_id (None | str):
        duplicate_of (None | str):
        attachment (DeliveryAttachmentType0 | None):
        screenshots (list[str]): The steps of a browser target that have one.
        sends (int): Requests that may have made a record.
        idempotency_key (str):
        preview_id (str):
        draft_id (str):
        file (None | str): Null once the document is deleted.
        form (str):
        target (str):
        reference (None | str):
        confirmed_by (str):
        settled_by (None | str):
        created_at (datetime.datetime):
        updated_at (datetime.datetime):
    """

    id: str
    state: DeliveryState
    step: DeliveryStepType0 | None
    paused: bool
    needs_person: bool
    outdated: bool
    actions: list[DeliveryActionsItem]
    error: Failure | None
    target_reply: None | str
    differences: list[Difference]
    record_id: None | str
    duplicate_of: None | str
    attachment: DeliveryAttachmentType0 | None
    screenshots: list[str]
    sends: int
    idempotency_key: str
    preview_id: str
    draft_id: str
    file: None | str
    form: str
    target: str
    reference: None | str
    confirmed_by: str
    settled_by: None | str
    created_at: datetime.datetime
    updated_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        from ..models.failure import Failure  # noqa: PLC0415

        id = self.id

        state: str = self.state

        step: None | str
        if isinstance(self.step, str):
            step = self.step
        else:
            step = self.step

        paused = self.paused

        needs_person = self.needs_person

        outdated = self.outdated

        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

        error: dict[str, Any] | None
        if isinstance(self.error, Failure):
            error = self.error.to_dict()
        else:
            error = self.error

        target_reply: None | str
        target_reply = self.target_reply

        differences = []
        for differences_item_data in self.differences:
            differences_item = differences_item_data.to_dict()
            differences.append(differences_item)

        record_id: None | str
        record_id = self.record_id

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        attachment: None | str
        if isinstance(self.attachment, str):
            attachment = self.attachment
        else:
            attachment = self.attachment

        screenshots = self.screenshots

        sends = self.sends

        idempotency_key = self.idempotency_key

        preview_id = self.preview_id

        draft_id = self.draft_id

        file: None | str
        file = self.file

        form = self.form

        target = self.target

        reference: None | str
        reference = self.reference

        confirmed_by = self.confirmed_by

        settled_by: None | str
        settled_by = self.settled_by

        created_at = self.created_at.isoformat()

        updated_at = self.updated_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "state": state,
                "step": step,
                "paused": paused,
                "needs_person": needs_person,
                "outdated": outdated,
                "actions": actions,
                "error": error,
                "target_reply": target_reply,
                "differences": differences,
                "record_id": record_id,
                "duplicate_of": duplicate_of,
                "attachment": attachment,
                "screenshots": screenshots,
                "sends": sends,
                "idempotency_key": idempotency_key,
                "preview_id": preview_id,
                "draft_id": draft_id,
                "file": file,
                "form": form,
                "target": target,
                "reference": reference,
                "confirmed_by": confirmed_by,
                "settled_by": settled_by,
                "created_at": created_at,
                "updated_at": updated_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.difference import Difference  # noqa: PLC0415
        from ..models.failure import Failure  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        state = check_delivery_state(d.pop("state"))

        def _parse_step(data: object) -> DeliveryStepType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                step_type_0 = check_delivery_step_type_0(data)

                return step_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(DeliveryStepType0 | None, data)

        step = _parse_step(d.pop("step"))

        paused = d.pop("paused")

        needs_person = d.pop("needs_person")

        outdated = d.pop("outdated")

        actions = []
        _actions = d.pop("actions")
        for actions_item_data in _actions:
            actions_item = check_delivery_actions_item(actions_item_data)

            actions.append(actions_item)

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

        def _parse_target_reply(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        target_reply = _parse_target_reply(d.pop("target_reply"))

        differences = []
        _differences = d.pop("differences")
        for differences_item_data in _differences:
            differences_item = Difference.from_dict(differences_item_data)

            differences.append(differences_item)

        def _parse_record_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        record_id = _parse_record_id(d.pop("record_id"))

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        def _parse_attachment(data: object) -> DeliveryAttachmentType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                attachment_type_0 = check_delivery_attachment_type_0(data)

                return attachment_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(DeliveryAttachmentType0 | None, data)

        attachment = _parse_attachment(d.pop("attachment"))

        screenshots = cast(list[str], d.pop("screenshots"))

        sends = d.pop("sends")

        idempotency_key = d.pop("idempotency_key")

        preview_id = d.pop("preview_id")

        draft_id = d.pop("draft_id")

        def _parse_file(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        file = _parse_file(d.pop("file"))

        form = d.pop("form")

        target = d.pop("target")

        def _parse_reference(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reference = _parse_reference(d.pop("reference"))

        confirmed_by = d.pop("confirmed_by")

        def _parse_settled_by(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        settled_by = _parse_settled_by(d.pop("settled_by"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        updated_at = datetime.datetime.fromisoformat(d.pop("updated_at"))

        delivery = cls(
            id=id,
            state=state,
            step=step,
            paused=paused,
            needs_person=needs_person,
            outdated=outdated,
            actions=actions,
            error=error,
            target_reply=target_reply,
            differences=differences,
            record_id=record_id,
            duplicate_of=duplicate_of,
            attachment=attachment,
            screenshots=screenshots,
            sends=sends,
            idempotency_key=idempotency_key,
            preview_id=preview_id,
            draft_id=draft_id,
            file=file,
            form=form,
            target=target,
            reference=reference,
            confirmed_by=confirmed_by,
            settled_by=settled_by,
            created_at=created_at,
            updated_at=updated_at,
        )

        return delivery
