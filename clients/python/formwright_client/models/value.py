from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.fill_state import FillState, check_fill_state
from ..models.reason import Reason, check_reason
from ..models.value_confidence_type_0 import ValueConfidenceType0, check_value_confidence_type_0
from ..models.value_extractor_type_0 import ValueExtractorType0, check_value_extractor_type_0
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.doubt import Doubt
    from ..models.source import Source
    from ..models.value_attested import ValueAttested


T = TypeVar("T", bound="Value")


@_attrs_define
class Value:
    """
    Attributes:
        key (str):
        label (str):
        value (bool | float | None | str):
        fill_state (FillState):
        confidence (None | ValueConfidenceType0):
        score (float | None): The probability that the value is right. Null if it is empty or set by a person.
        extractor (None | ValueExtractorType0):
        source (None | Source):
        reason (None | Reason):
        doubt (Doubt | Unset):
        detail (str | Unset): The cause in an English sentence.
        attested (ValueAttested | Unset): What the file's own invoice data gives here, and how many lines it has, if
            that data adds up.
        org_id (str | Unset): The entry of the tenant's directory that an organisation's name resolved to.
    """

    key: str
    label: str
    value: bool | float | None | str
    fill_state: FillState
    confidence: None | ValueConfidenceType0
    score: float | None
    extractor: None | ValueExtractorType0
    source: None | Source
    reason: None | Reason
    doubt: Doubt | Unset = UNSET
    detail: str | Unset = UNSET
    attested: ValueAttested | Unset = UNSET
    org_id: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.source import Source  # noqa: PLC0415

        key = self.key

        label = self.label

        value: bool | float | None | str
        value = self.value

        fill_state: str = self.fill_state

        confidence: None | str
        if isinstance(self.confidence, str):
            confidence = self.confidence
        else:
            confidence = self.confidence

        score: float | None
        score = self.score

        extractor: None | str
        if isinstance(self.extractor, str):
            extractor = self.extractor
        else:
            extractor = self.extractor

        source: dict[str, Any] | None
        if isinstance(self.source, Source):
            source = self.source.to_dict()
        else:
            source = self.source

        reason: None | str
        if isinstance(self.reason, str):
            reason = self.reason
        else:
            reason = self.reason

        doubt: dict[str, Any] | Unset = UNSET
        if not isinstance(self.doubt, Unset):
            doubt = self.doubt.to_dict()

        detail = self.detail

        attested: dict[str, Any] | Unset = UNSET
        if not isinstance(self.attested, Unset):
            attested = self.attested.to_dict()

        org_id = self.org_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "key": key,
                "label": label,
                "value": value,
                "fill_state": fill_state,
                "confidence": confidence,
                "score": score,
                "extractor": extractor,
                "source": source,
                "reason": reason,
            }
        )
        if doubt is not UNSET:
            field_dict["doubt"] = doubt
        if detail is not UNSET:
            field_dict["detail"] = detail
        if attested is not UNSET:
            field_dict["attested"] = attested
        if org_id is not UNSET:
            field_dict["org_id"] = org_id

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.doubt import Doubt  # noqa: PLC0415
        from ..models.source import Source  # noqa: PLC0415
        from ..models.value_attested import ValueAttested  # noqa: PLC0415

        d = dict(src_dict)
        key = d.pop("key")

        label = d.pop("label")

        def _parse_value(data: object) -> bool | float | None | str:
            if data is None:
                return data
            return cast(bool | float | None | str, data)

        value = _parse_value(d.pop("value"))

        fill_state = check_fill_state(d.pop("fill_state"))

        def _parse_confidence(data: object) -> None | ValueConfidenceType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                confidence_type_0 = check_value_confidence_type_0(data)

                return confidence_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | ValueConfidenceType0, data)

        confidence = _parse_confidence(d.pop("confidence"))

        def _parse_score(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        score = _parse_score(d.pop("score"))

        def _parse_extractor(data: object) -> None | ValueExtractorType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                extractor_type_0 = check_value_extractor_type_0(data)

                return extractor_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | ValueExtractorType0, data)

        extractor = _parse_extractor(d.pop("extractor"))

        def _parse_source(data: object) -> None | Source:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                source_type_0 = Source.from_dict(data)

                return source_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Source, data)

        source = _parse_source(d.pop("source"))

        def _parse_reason(data: object) -> None | Reason:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                reason_type_0 = check_reason(data)

                return reason_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Reason, data)

        reason = _parse_reason(d.pop("reason"))

        _doubt = d.pop("doubt", UNSET)
        doubt: Doubt | Unset
        if isinstance(_doubt, Unset):
            doubt = UNSET
        else:
            doubt = Doubt.from_dict(_doubt)

        detail = d.pop("detail", UNSET)

        _attested = d.pop("attested", UNSET)
        attested: ValueAttested | Unset
        if isinstance(_attested, Unset):
            attested = UNSET
        else:
            attested = ValueAttested.from_dict(_attested)

        org_id = d.pop("org_id", UNSET)

        value = cls(
            key=key,
            label=label,
            value=value,
            fill_state=fill_state,
            confidence=confidence,
            score=score,
            extractor=extractor,
            source=source,
            reason=reason,
            doubt=doubt,
            detail=detail,
            attested=attested,
            org_id=org_id,
        )

        return value
