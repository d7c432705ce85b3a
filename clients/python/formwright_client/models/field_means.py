from typing import Literal

FieldMeans = Literal[
    "buyer.name",
    "buyer.tax_id",
    "invoice.allowances",
    "invoice.amount_due",
    "invoice.charges",
    "invoice.code",
    "invoice.date",
    "invoice.due_date",
    "invoice.net",
    "invoice.number",
    "invoice.order_number",
    "invoice.prepaid",
    "invoice.tax",
    "invoice.terms",
    "invoice.total",
    "line.amount",
    "line.discount",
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
    "invoice.allowances",
    "invoice.amount_due",
    "invoice.charges",
    "invoice.code",
    "invoice.date",
    "invoice.due_date",
    "invoice.net",
    "invoice.number",
    "invoice.order_number",
    "invoice.prepaid",
    "invoice.tax",
    "invoice.terms",
    "invoice.total",
    "line.amount",
    "line.discount",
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
