from typing import Literal

ListRunsPool = Literal["false", "true"]

LIST_RUNS_POOL_VALUES: set[ListRunsPool] = {
    "false",
    "true",
}


def check_list_runs_pool(value: str) -> ListRunsPool:
    if value in LIST_RUNS_POOL_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_RUNS_POOL_VALUES!r}")
