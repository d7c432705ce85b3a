from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.review_step_step import ReviewStepStep, check_review_step_step

T = TypeVar("T", bound="ReviewStep")


@_attrs_define
class ReviewStep:
    """
    Attributes:
        at (datetime.datetime):
        actor (str):
        step (ReviewStepStep):
        reviewer (None | str): To whom it was submitted.
        comment (None | str):
    """

    at: datetime.datetime
    actor: str
    step: ReviewStepStep
    reviewer: None | str
    comment: None | str

    def to_dict(self) -> dict[str, Any]:
        at = self.at.isoformat()

        actor = self.actor

        step: str = self.step

        reviewer: None | str
        reviewer = self.reviewer

        comment: None | str
        comment = self.comment

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "at": at,
                "actor": actor,
                "step": step,
                "reviewer": reviewer,
                "comment": comment,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        at = datetime.datetime.fromisoformat(d.pop("at"))

        actor = d.pop("actor")

        step = check_review_step_step(d.pop("step"))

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

        review_step = cls(
            at=at,
            actor=actor,
            step=step,
            reviewer=reviewer,
            comment=comment,
        )

        return review_step
