from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.report_line import ReportLine


T = TypeVar("T", bound="ReportEntry")


@_attrs_define
class ReportEntry:
    """
    Attributes:
        id (str): The run's.
        file (str):
        reference (None | str):
        records (list[ReportLine]):
    """

    id: str
    file: str
    reference: None | str
    records: list[ReportLine]

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        file = self.file

        reference: None | str
        reference = self.reference

        records = []
        for records_item_data in self.records:
            records_item = records_item_data.to_dict()
            records.append(records_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "file": file,
                "reference": reference,
                "records": records,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.report_line import ReportLine  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        file = d.pop("file")

        def _parse_reference(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reference = _parse_reference(d.pop("reference"))

        records = []
        _records = d.pop("records")
        for records_item_data in _records:
            records_item = ReportLine.from_dict(records_item_data)

            records.append(records_item)

        report_entry = cls(
            id=id,
            file=file,
            reference=reference,
            records=records,
        )

        return report_entry
