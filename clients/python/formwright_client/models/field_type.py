from typing import Literal

FieldType = Literal[
    "address",
    "boolean",
    "cn_id",
    "cn_tax_id",
    "cn_uscc",
    "date",
    "decimal",
    "email",
    "enum",
    "integer",
    "long_text",
    "money",
    "org",
    "phone",
    "summary",
    "text",
]

FIELD_TYPE_VALUES: set[FieldType] = {
    "address",
    "boolean",
    "cn_id",
    "cn_tax_id",
    "cn_uscc",
    "date",
    "decimal",
    "email",
    "enum",
    "integer",
    "long_text",
    "money",
    "org",
    "phone",
    "summary",
    "text",
}


def check_field_type(value: str) -> FieldType:
    if value in FIELD_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_TYPE_VALUES!r}")
