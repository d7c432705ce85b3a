from typing import Literal

ListDeliveriesNeedsPerson = Literal["false", "true"]

LIST_DELIVERIES_NEEDS_PERSON_VALUES: set[ListDeliveriesNeedsPerson] = {
    "false",
    "true",
}


def check_list_deliveries_needs_person(value: str) -> ListDeliveriesNeedsPerson:
    if value in LIST_DELIVERIES_NEEDS_PERSON_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_DELIVERIES_NEEDS_PERSON_VALUES!r}")
