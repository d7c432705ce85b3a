from typing import Literal

PolicyDefinitionInputConditionsItem = Literal["nothing_to_review", "organisation_resolved", "required_filled"]

POLICY_DEFINITION_INPUT_CONDITIONS_ITEM_VALUES: set[PolicyDefinitionInputConditionsItem] = {
    "nothing_to_review",
    "organisation_resolved",
    "required_filled",
}


def check_policy_definition_input_conditions_item(value: str) -> PolicyDefinitionInputConditionsItem:
    if value in POLICY_DEFINITION_INPUT_CONDITIONS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {POLICY_DEFINITION_INPUT_CONDITIONS_ITEM_VALUES!r}")
