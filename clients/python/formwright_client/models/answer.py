from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..models.answer_status import AnswerStatus, check_answer_status

if TYPE_CHECKING:
    from ..models.answer_parts_item_type_0 import AnswerPartsItemType0
    from ..models.answer_parts_item_type_1 import AnswerPartsItemType1
    from ..models.answer_parts_item_type_2 import AnswerPartsItemType2
    from ..models.answer_parts_item_type_3 import AnswerPartsItemType3
    from ..models.answer_steps_item import AnswerStepsItem


T = TypeVar("T", bound="Answer")


@_attrs_define
class Answer:
    """
    Attributes:
        conversation (str):
        status (AnswerStatus):
        parts (list[AnswerPartsItemType0 | AnswerPartsItemType1 | AnswerPartsItemType2 | AnswerPartsItemType3]):
        partial (bool): Whether the answer rests on part of a list.
        steps (list[AnswerStepsItem]):
    """

    conversation: str
    status: AnswerStatus
    parts: list[AnswerPartsItemType0 | AnswerPartsItemType1 | AnswerPartsItemType2 | AnswerPartsItemType3]
    partial: bool
    steps: list[AnswerStepsItem]

    def to_dict(self) -> dict[str, Any]:
        from ..models.answer_parts_item_type_0 import AnswerPartsItemType0  # noqa: PLC0415
        from ..models.answer_parts_item_type_1 import AnswerPartsItemType1  # noqa: PLC0415
        from ..models.answer_parts_item_type_2 import AnswerPartsItemType2  # noqa: PLC0415

        conversation = self.conversation

        status: str = self.status

        parts = []
        for parts_item_data in self.parts:
            parts_item: dict[str, Any]
            if isinstance(parts_item_data, AnswerPartsItemType0):
                parts_item = parts_item_data.to_dict()
            elif isinstance(parts_item_data, AnswerPartsItemType1):
                parts_item = parts_item_data.to_dict()
            elif isinstance(parts_item_data, AnswerPartsItemType2):
                parts_item = parts_item_data.to_dict()
            else:
                parts_item = parts_item_data.to_dict()

            parts.append(parts_item)

        partial = self.partial

        steps = []
        for steps_item_data in self.steps:
            steps_item = steps_item_data.to_dict()
            steps.append(steps_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "conversation": conversation,
                "status": status,
                "parts": parts,
                "partial": partial,
                "steps": steps,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.answer_parts_item_type_0 import AnswerPartsItemType0  # noqa: PLC0415
        from ..models.answer_parts_item_type_1 import AnswerPartsItemType1  # noqa: PLC0415
        from ..models.answer_parts_item_type_2 import AnswerPartsItemType2  # noqa: PLC0415
        from ..models.answer_parts_item_type_3 import AnswerPartsItemType3  # noqa: PLC0415
        from ..models.answer_steps_item import AnswerStepsItem  # noqa: PLC0415

        d = dict(src_dict)
        conversation = d.pop("conversation")

        status = check_answer_status(d.pop("status"))

        parts = []
        _parts = d.pop("parts")
        for parts_item_data in _parts:

            def _parse_parts_item(
                data: object,
            ) -> AnswerPartsItemType0 | AnswerPartsItemType1 | AnswerPartsItemType2 | AnswerPartsItemType3:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    parts_item_type_0 = AnswerPartsItemType0.from_dict(data)

                    return parts_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    parts_item_type_1 = AnswerPartsItemType1.from_dict(data)

                    return parts_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    parts_item_type_2 = AnswerPartsItemType2.from_dict(data)

                    return parts_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                parts_item_type_3 = AnswerPartsItemType3.from_dict(data)

                return parts_item_type_3

            parts_item = _parse_parts_item(parts_item_data)

            parts.append(parts_item)

        partial = d.pop("partial")

        steps = []
        _steps = d.pop("steps")
        for steps_item_data in _steps:
            steps_item = AnswerStepsItem.from_dict(steps_item_data)

            steps.append(steps_item)

        answer = cls(
            conversation=conversation,
            status=status,
            parts=parts,
            partial=partial,
            steps=steps,
        )

        return answer
