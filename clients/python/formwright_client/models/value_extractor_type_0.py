from typing import Literal

ValueExtractorType0 = Literal["derived", "embedded", "human", "llm", "rule"]

VALUE_EXTRACTOR_TYPE_0_VALUES: set[ValueExtractorType0] = {
    "derived",
    "embedded",
    "human",
    "llm",
    "rule",
}


def check_value_extractor_type_0(value: str) -> ValueExtractorType0:
    if value in VALUE_EXTRACTOR_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {VALUE_EXTRACTOR_TYPE_0_VALUES!r}")
