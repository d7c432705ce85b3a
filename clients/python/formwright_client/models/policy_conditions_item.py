from typing import Literal

PolicyConditionsItem = Literal["nothing_to_review", "organisation_resolved", "required_filled"]

POLICY_CONDITIONS_ITEM_VALUES: set[PolicyConditionsItem] = {
    "nothing_to_review",
    "organisation_resolved",
    "required_filled",
}


def check_policy_conditions_item(value: str) -> PolicyConditionsItem:
    if value in POLICY_CONDITIONS_ITEM_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {POLICY_CONDITIONS_ITEM_VALUES!r}")
