from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.directory_changes import DirectoryChanges
from ...models.new_organisation_input import NewOrganisationInput
from ...models.problem import Problem
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/directory/changes",
    }

    if isinstance(body, list[NewOrganisationInput]):
        _kwargs["json"] = []
        for body_item_data in body:
            body_item = body_item_data.to_dict()
            _kwargs["json"].append(body_item)

        headers["Content-Type"] = "application/json"
    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "text/csv"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> DirectoryChanges | Problem:
    if response.status_code == 200:
        response_200 = DirectoryChanges.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[DirectoryChanges | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[DirectoryChanges | Problem]:
    """Say what replacing the directory with a list would change

     Scope: admin.

    Args:
        idempotency_key (str | Unset):
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DirectoryChanges | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> DirectoryChanges | Problem | None:
    """Say what replacing the directory with a list would change

     Scope: admin.

    Args:
        idempotency_key (str | Unset):
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DirectoryChanges | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[DirectoryChanges | Problem]:
    """Say what replacing the directory with a list would change

     Scope: admin.

    Args:
        idempotency_key (str | Unset):
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DirectoryChanges | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> DirectoryChanges | Problem | None:
    """Say what replacing the directory with a list would change

     Scope: admin.

    Args:
        idempotency_key (str | Unset):
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DirectoryChanges | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            idempotency_key=idempotency_key,
        )
    ).parsed
