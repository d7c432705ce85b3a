from typing import Literal

FieldMeans = Literal[
    "buyer.name",
    "buyer.tax_id",
    "invoice.code",
    "invoice.date",
    "invoice.due_date",
    "invoice.net",
    "invoice.number",
    "invoice.tax",
    "invoice.total",
    "line.amount",
    "line.name",
    "line.quantity",
    "line.tax",
    "line.unit_price",
    "seller.name",
    "seller.tax_id",
]

FIELD_MEANS_VALUES: set[FieldMeans] = {
    "buyer.name",
    "buyer.tax_id",
    "invoice.code",
    "invoice.date",
    "invoice.due_date",
    "invoice.net",
    "invoice.number",
    "invoice.tax",
    "invoice.total",
    "line.amount",
    "line.name",
    "line.quantity",
    "line.tax",
    "line.unit_price",
    "seller.name",
    "seller.tax_id",
}


def check_field_means(value: str) -> FieldMeans:
    if value in FIELD_MEANS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_MEANS_VALUES!r}")
