from typing import Literal

FieldSuggestionType = Literal[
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

FIELD_SUGGESTION_TYPE_VALUES: set[FieldSuggestionType] = {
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


def check_field_suggestion_type(value: str) -> FieldSuggestionType:
    if value in FIELD_SUGGESTION_TYPE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FIELD_SUGGESTION_TYPE_VALUES!r}")
