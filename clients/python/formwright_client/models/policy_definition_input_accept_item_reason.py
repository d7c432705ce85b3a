from typing import Literal

PolicyDefinitionInputAcceptItemReason = Literal[
    "ambiguous", "inferred", "low_confidence", "masked", "no_evidence", "unconfigured"
]

POLICY_DEFINITION_INPUT_ACCEPT_ITEM_REASON_VALUES: set[PolicyDefinitionInputAcceptItemReason] = {
    "ambiguous",
    "inferred",
    "low_confidence",
    "masked",
    "no_evidence",
    "unconfigured",
}


def check_policy_definition_input_accept_item_reason(value: str) -> PolicyDefinitionInputAcceptItemReason:
    if value in POLICY_DEFINITION_INPUT_ACCEPT_ITEM_REASON_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {POLICY_DEFINITION_INPUT_ACCEPT_ITEM_REASON_VALUES!r}"
    )
