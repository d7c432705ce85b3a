// Reads a list to its end. A list that cannot be shown to have ended is an error, since "absent" allows a resend.
import { CodedError } from "@formwright/contracts/failure";
import LinkHeader from "http-link-header";
import type { Parcel } from "../../parcel.ts";
import { dotted, valueAt } from "../../paths.ts";
import type { Found } from "../kind.ts";
import { fillUrl, placeholdersOf, textOf } from "../template.ts";
import type { HttpTarget } from "./definition.ts";
import { idIn, jsonOf } from "../replies.ts";

type Find = NonNullable<HttpTarget["find"]>;
const MOST_PAGES = 1000;

function itemsIn(json: unknown, find: Find): Found[] {
  const items = valueAt(json, dotted(find.items));
  if (!Array.isArray(items))
    throw new CodedError("unreadable_reply", "The target's reply holds no list where `find.items` says.");
  return items.map((record: unknown) => {
    const id = idIn(record, find.id);
    if (id === null)
      throw new CodedError("unreadable_reply", "An item in the target's list has no id where `find.id` says.");
    return { id, record };
  });
}

/** The target's headers go with every page, so a list may not lead elsewhere. */
function sameOrigin(link: string, current: string): string {
  const url = URL.parse(link, current);
  if (url?.origin === new URL(current).origin) return url.href;
  throw new CodedError("unreadable_reply", "The target's list goes on at another host.");
}

export async function findAll(find: Find, parcel: Parcel, get: (url: string) => Promise<Response>): Promise<Found[]> {
  const names = placeholdersOf(find.url);
  const paging: Record<string, string | number> = { page: find.first_page ?? 1, offset: 0, cursor: "" };
  const address = (): string =>
    fillUrl(find.url, (name) => (Object.hasOwn(paging, name) ? String(paging[name]) : textOf(parcel, name)));
  const found = new Map<string, Found>();
  let url = address();
  for (let pages = 1; pages <= MOST_PAGES; pages++) {
    const reply = await get(url);
    const json = await jsonOf(reply);
    const items = itemsIn(json, find);
    if (items.length > 0 && items.every(({ id }) => found.has(id)))
      throw new CodedError("endless_list", "The target gives the same page again.");
    for (const item of items) found.set(item.id, item);

    const stated = find.next ? valueAt(json, dotted(find.next)) : undefined;
    const next = typeof stated === "string" || typeof stated === "number" ? String(stated) : "";
    const link = LinkHeader.parse(reply.headers.get("link") ?? "").rel("next")[0]?.uri;
    const isCounted = names.includes("page") || names.includes("offset");
    Object.assign(paging, {
      page: Number(paging.page) + 1,
      offset: Number(paging.offset) + items.length,
      cursor: next,
    });
    if (names.includes("cursor") ? next : isCounted && items.length > 0) url = address();
    else if (!isCounted && (next || link)) url = sameOrigin(next || link!, url);
    else return [...found.values()];
  }
  throw new CodedError("endless_list", `The target's list has more than ${MOST_PAGES} pages; narrow \`find.url\`.`);
}
