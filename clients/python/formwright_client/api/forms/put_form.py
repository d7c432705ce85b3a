from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.form_input import FormInput
from ...models.problem import Problem
from ...models.stored_form import StoredForm
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    key: str,
    *,
    body: FormInput | File | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/forms/{key}".format(
            key=quote(str(key), safe=""),
        ),
    }

    if isinstance(body, FormInput):
        _kwargs["json"] = body.to_dict()

        headers["Content-Type"] = "application/json"
    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "application/yaml"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | StoredForm:
    if response.status_code == 200:
        response_200 = StoredForm.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | StoredForm]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    key: str,
    *,
    client: AuthenticatedClient,
    body: FormInput | File | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> Response[Problem | StoredForm]:
    """Store a form's definition

     Each change is a new version, and a run keeps the one that it started with. A built-in form of the
    same key is replaced, for this tenant.

    Scope: admin.

    Args:
        key (str):
        if_match (str | Unset):
        body (FormInput):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoredForm]
    """

    kwargs = _get_kwargs(
        key=key,
        body=body,
        if_match=if_match,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    key: str,
    *,
    client: AuthenticatedClient,
    body: FormInput | File | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> Problem | StoredForm | None:
    """Store a form's definition

     Each change is a new version, and a run keeps the one that it started with. A built-in form of the
    same key is replaced, for this tenant.

    Scope: admin.

    Args:
        key (str):
        if_match (str | Unset):
        body (FormInput):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoredForm
    """

    return sync_detailed(
        key=key,
        client=client,
        body=body,
        if_match=if_match,
    ).parsed


async def asyncio_detailed(
    key: str,
    *,
    client: AuthenticatedClient,
    body: FormInput | File | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> Response[Problem | StoredForm]:
    """Store a form's definition

     Each change is a new version, and a run keeps the one that it started with. A built-in form of the
    same key is replaced, for this tenant.

    Scope: admin.

    Args:
        key (str):
        if_match (str | Unset):
        body (FormInput):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoredForm]
    """

    kwargs = _get_kwargs(
        key=key,
        body=body,
        if_match=if_match,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    key: str,
    *,
    client: AuthenticatedClient,
    body: FormInput | File | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> Problem | StoredForm | None:
    """Store a form's definition

     Each change is a new version, and a run keeps the one that it started with. A built-in form of the
    same key is replaced, for this tenant.

    Scope: admin.

    Args:
        key (str):
        if_match (str | Unset):
        body (FormInput):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoredForm
    """

    return (
        await asyncio_detailed(
            key=key,
            client=client,
            body=body,
            if_match=if_match,
        )
    ).parsed
