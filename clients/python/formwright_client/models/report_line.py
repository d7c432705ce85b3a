from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.report_line_outcome import ReportLineOutcome, check_report_line_outcome

if TYPE_CHECKING:
    from ..models.gist import Gist


T = TypeVar("T", bound="ReportLine")


@_attrs_define
class ReportLine:
    """
    Attributes:
        draft_id (None | str):
        delivery_id (None | str):
        record_id (None | str):
        outcome (ReportLineOutcome):
        step (str): Where it stands or stopped: a stage of intake, `policy`, `review`, `confirm`, or a stage of
            delivery.
        code (None | str):
        message (None | str):
        gist (Gist | None):
        duplicate_of (None | str): The draft that this one copies.
        duplicate_of_file (None | str): That draft's file, if the caller may see it.
        is_open (bool): It is still moving, with no person's help.
    """

    draft_id: None | str
    delivery_id: None | str
    record_id: None | str
    outcome: ReportLineOutcome
    step: str
    code: None | str
    message: None | str
    gist: Gist | None
    duplicate_of: None | str
    duplicate_of_file: None | str
    is_open: bool

    def to_dict(self) -> dict[str, Any]:
        from ..models.gist import Gist  # noqa: PLC0415

        draft_id: None | str
        draft_id = self.draft_id

        delivery_id: None | str
        delivery_id = self.delivery_id

        record_id: None | str
        record_id = self.record_id

        outcome: str = self.outcome

        step = self.step

        code: None | str
        code = self.code

        message: None | str
        message = self.message

        gist: dict[str, Any] | None
        if isinstance(self.gist, Gist):
            gist = self.gist.to_dict()
        else:
            gist = self.gist

        duplicate_of: None | str
        duplicate_of = self.duplicate_of

        duplicate_of_file: None | str
        duplicate_of_file = self.duplicate_of_file

        is_open = self.is_open

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "draft_id": draft_id,
                "delivery_id": delivery_id,
                "record_id": record_id,
                "outcome": outcome,
                "step": step,
                "code": code,
                "message": message,
                "gist": gist,
                "duplicate_of": duplicate_of,
                "duplicate_of_file": duplicate_of_file,
                "is_open": is_open,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gist import Gist  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_draft_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        draft_id = _parse_draft_id(d.pop("draft_id"))

        def _parse_delivery_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        delivery_id = _parse_delivery_id(d.pop("delivery_id"))

        def _parse_record_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        record_id = _parse_record_id(d.pop("record_id"))

        outcome = check_report_line_outcome(d.pop("outcome"))

        step = d.pop("step")

        def _parse_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        code = _parse_code(d.pop("code"))

        def _parse_message(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        message = _parse_message(d.pop("message"))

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

        def _parse_duplicate_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of = _parse_duplicate_of(d.pop("duplicate_of"))

        def _parse_duplicate_of_file(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        duplicate_of_file = _parse_duplicate_of_file(d.pop("duplicate_of_file"))

        is_open = d.pop("is_open")

        report_line = cls(
            draft_id=draft_id,
            delivery_id=delivery_id,
            record_id=record_id,
            outcome=outcome,
            step=step,
            code=code,
            message=message,
            gist=gist,
            duplicate_of=duplicate_of,
            duplicate_of_file=duplicate_of_file,
            is_open=is_open,
        )

        return report_line
