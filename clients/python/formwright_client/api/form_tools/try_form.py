from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.run import Run
from ...models.trial_input import TrialInput
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    body: TrialInput,
    wait: int | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/form-tools/try",
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | Run:
    if response.status_code == 201:
        response_201 = Run.from_dict(response.json())

        return response_201

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Problem | Run]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: TrialInput,
    wait: int | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Run]:
    """Start a run with a definition that is not stored

     Follow it like any run. It appears in no list, webhook or statistic, its drafts cannot be submitted,
    and it is deleted after a day.

    Scope: admin.

    Args:
        wait (int | Unset):
        idempotency_key (str | Unset):
        body (TrialInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Run]
    """

    kwargs = _get_kwargs(
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: TrialInput,
    wait: int | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Run | None:
    """Start a run with a definition that is not stored

     Follow it like any run. It appears in no list, webhook or statistic, its drafts cannot be submitted,
    and it is deleted after a day.

    Scope: admin.

    Args:
        wait (int | Unset):
        idempotency_key (str | Unset):
        body (TrialInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Run
    """

    return sync_detailed(
        client=client,
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: TrialInput,
    wait: int | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Run]:
    """Start a run with a definition that is not stored

     Follow it like any run. It appears in no list, webhook or statistic, its drafts cannot be submitted,
    and it is deleted after a day.

    Scope: admin.

    Args:
        wait (int | Unset):
        idempotency_key (str | Unset):
        body (TrialInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Run]
    """

    kwargs = _get_kwargs(
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: TrialInput,
    wait: int | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Run | None:
    """Start a run with a definition that is not stored

     Follow it like any run. It appears in no list, webhook or statistic, its drafts cannot be submitted,
    and it is deleted after a day.

    Scope: admin.

    Args:
        wait (int | Unset):
        idempotency_key (str | Unset):
        body (TrialInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Run
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            wait=wait,
            idempotency_key=idempotency_key,
        )
    ).parsed
