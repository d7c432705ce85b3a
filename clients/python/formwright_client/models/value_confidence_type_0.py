from typing import Literal

ValueConfidenceType0 = Literal["high", "low", "medium"]

VALUE_CONFIDENCE_TYPE_0_VALUES: set[ValueConfidenceType0] = {
    "high",
    "low",
    "medium",
}


def check_value_confidence_type_0(value: str) -> ValueConfidenceType0:
    if value in VALUE_CONFIDENCE_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {VALUE_CONFIDENCE_TYPE_0_VALUES!r}")
