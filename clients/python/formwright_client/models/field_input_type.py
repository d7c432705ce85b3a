from typing import Literal

FieldInputType = Literal[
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

FIELD_INPUT_TYPE_VALUES: set[FieldInputType] = {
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


def check_field_input_type(value: str) -> FieldInputType:
    if value in FIELD_INPUT_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_INPUT_TYPE_VALUES!r}")
