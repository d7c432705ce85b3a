import datetime
from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.run import Run
from ...models.upload_input import UploadInput
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: File | UploadInput | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    reference: None | str | Unset = UNSET,
    as_of: datetime.date | Unset = UNSET,
    form: str | Unset = UNSET,
    name: str | Unset = UNSET,
    wait: int | Unset = 120,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    json_owner: None | str | Unset
    if isinstance(owner, Unset):
        json_owner = UNSET
    else:
        json_owner = owner
    params["owner"] = json_owner

    json_reference: None | str | Unset
    if isinstance(reference, Unset):
        json_reference = UNSET
    else:
        json_reference = reference
    params["reference"] = json_reference

    json_as_of: str | Unset = UNSET
    if not isinstance(as_of, Unset):
        json_as_of = as_of.isoformat()
    params["as_of"] = json_as_of

    params["form"] = form

    params["name"] = name

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/extract",
        "params": params,
    }

    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "application/octet-stream"
    if isinstance(body, UploadInput):
        _kwargs["files"] = body.to_multipart()

        headers["Content-Type"] = "multipart/form-data; boundary=+++"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | Run:
    if response.status_code == 200:
        response_200 = Run.from_dict(response.json())

        return response_200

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
    body: File | UploadInput | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    reference: None | str | Unset = UNSET,
    as_of: datetime.date | Unset = UNSET,
    form: str | Unset = UNSET,
    name: str | Unset = UNSET,
    wait: int | Unset = 120,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Run]:
    """Upload a document, run it and wait for the result

     In a multipart body, `form`, `owner`, `reference`, `as_of` and `password` may be parts. If the wait
    runs out, the run comes back unfinished.

    Scope: intake.

    Args:
        owner (None | str | Unset):
        reference (None | str | Unset):
        as_of (datetime.date | Unset):
        form (str | Unset):
        name (str | Unset):
        wait (int | Unset):  Default: 120.
        idempotency_key (str | Unset):
        body (File):
        body (UploadInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Run]
    """

    kwargs = _get_kwargs(
        body=body,
        owner=owner,
        reference=reference,
        as_of=as_of,
        form=form,
        name=name,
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
    body: File | UploadInput | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    reference: None | str | Unset = UNSET,
    as_of: datetime.date | Unset = UNSET,
    form: str | Unset = UNSET,
    name: str | Unset = UNSET,
    wait: int | Unset = 120,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Run | None:
    """Upload a document, run it and wait for the result

     In a multipart body, `form`, `owner`, `reference`, `as_of` and `password` may be parts. If the wait
    runs out, the run comes back unfinished.

    Scope: intake.

    Args:
        owner (None | str | Unset):
        reference (None | str | Unset):
        as_of (datetime.date | Unset):
        form (str | Unset):
        name (str | Unset):
        wait (int | Unset):  Default: 120.
        idempotency_key (str | Unset):
        body (File):
        body (UploadInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Run
    """

    return sync_detailed(
        client=client,
        body=body,
        owner=owner,
        reference=reference,
        as_of=as_of,
        form=form,
        name=name,
        wait=wait,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: File | UploadInput | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    reference: None | str | Unset = UNSET,
    as_of: datetime.date | Unset = UNSET,
    form: str | Unset = UNSET,
    name: str | Unset = UNSET,
    wait: int | Unset = 120,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Run]:
    """Upload a document, run it and wait for the result

     In a multipart body, `form`, `owner`, `reference`, `as_of` and `password` may be parts. If the wait
    runs out, the run comes back unfinished.

    Scope: intake.

    Args:
        owner (None | str | Unset):
        reference (None | str | Unset):
        as_of (datetime.date | Unset):
        form (str | Unset):
        name (str | Unset):
        wait (int | Unset):  Default: 120.
        idempotency_key (str | Unset):
        body (File):
        body (UploadInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Run]
    """

    kwargs = _get_kwargs(
        body=body,
        owner=owner,
        reference=reference,
        as_of=as_of,
        form=form,
        name=name,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: File | UploadInput | Unset = UNSET,
    owner: None | str | Unset = UNSET,
    reference: None | str | Unset = UNSET,
    as_of: datetime.date | Unset = UNSET,
    form: str | Unset = UNSET,
    name: str | Unset = UNSET,
    wait: int | Unset = 120,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Run | None:
    """Upload a document, run it and wait for the result

     In a multipart body, `form`, `owner`, `reference`, `as_of` and `password` may be parts. If the wait
    runs out, the run comes back unfinished.

    Scope: intake.

    Args:
        owner (None | str | Unset):
        reference (None | str | Unset):
        as_of (datetime.date | Unset):
        form (str | Unset):
        name (str | Unset):
        wait (int | Unset):  Default: 120.
        idempotency_key (str | Unset):
        body (File):
        body (UploadInput):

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
            owner=owner,
            reference=reference,
            as_of=as_of,
            form=form,
            name=name,
            wait=wait,
            idempotency_key=idempotency_key,
        )
    ).parsed
