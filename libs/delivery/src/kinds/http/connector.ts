import { CodedError } from "@formwright/contracts/failure";
import { guardedFetch } from "@formwright/egress/fetch";
import { dotted, isObject, valueAt } from "../../paths.ts";
import type { Connector, Sent, Surroundings } from "../kind.ts";
import { fillUrl, KEY } from "../template.ts";
import type { HttpTarget } from "./definition.ts";
import { findAll } from "./find.ts";
import { jsonOf, outcomeOf, outcomeOfError } from "../replies.ts";

const MAX_REPLY_BYTES = 16 * 2 ** 20;

export function connectHttp(target: HttpTarget, { guard, secrets, signal }: Surroundings): Connector {
  const { create, find, read, attach } = target;
  const fetch = guardedFetch(guard, { timeoutMs: target.timeout_ms, maxBytes: MAX_REPLY_BYTES });

  /** Redirects are not followed: they would carry secrets elsewhere, or repeat a POST. */
  function call(url: string, init: RequestInit = {}, own: Record<string, string> = {}): Promise<Response> {
    const headers = new Headers({ accept: "application/json", "user-agent": "Formwright", ...own });
    for (const [name, value] of Object.entries(secrets)) headers.set(name, value);
    return fetch(url, { ...init, headers, signal, redirect: "manual" });
  }

  async function post(
    stage: string,
    url: string,
    body: string | FormData,
    headers: Record<string, string>,
  ): Promise<Sent> {
    try {
      return await outcomeOf(await call(url, { method: "POST", body }, headers), stage, create.id);
    } catch (error) {
      return outcomeOfError(error, stage);
    }
  }

  const urlOf = (template: string, id: string, key: string): string =>
    fillUrl(template, (name) => (name === KEY ? key : id));

  return {
    async create({ key, body }, beforeSend) {
      await beforeSend();
      return post("send", create.url, JSON.stringify(body), {
        "content-type": "application/json",
        "idempotency-key": key,
      });
    },
    find: find && ((parcel) => findAll(find, parcel, call)),
    read:
      read &&
      (async (id, { key }) => {
        const reply = await call(urlOf(read.url, id, key));
        if (reply.status === 404 || reply.status === 410) return null;
        const record = valueAt(await jsonOf(reply), dotted(read.record));
        if (isObject(record) && !Array.isArray(record)) return record;
        throw new CodedError("unreadable_reply", "The target's reply holds no record where `read.record` says.");
      }),
    attach:
      attach &&
      ((id, file, key) => {
        const form = new FormData();
        form.set(attach.field ?? "file", file);
        return post("attach", urlOf(attach.url, id, key), form, { "idempotency-key": `${key}-file` });
      }),
  };
}
