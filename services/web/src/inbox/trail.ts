// Where in the inbox a person came from, and the drafts that they have set out to work through.
const [ADDRESS, QUEUE] = ["formwright.inbox", "formwright.queue"];

export const rememberInbox = (search: URLSearchParams): void => sessionStorage.setItem(ADDRESS, `/inbox?${search}`);
export const inboxAddress = (): string => sessionStorage.getItem(ADDRESS) ?? "/inbox";

const addressOf = (id: string): string => `/drafts/${id}?queue`;

/** Gives the address of the first. The queue is fixed, so that drafts that are dealt with do not shift the others. */
export function startQueue(ids: string[]): string {
  sessionStorage.setItem(QUEUE, JSON.stringify(ids));
  return addressOf(ids[0]!);
}

export interface QueuePlace {
  /** From 1. */
  number: number;
  total: number;
  /** The next draft's address, unless this is the last. */
  next?: string;
}

export function placeInQueue(id: string): QueuePlace | undefined {
  const ids: string[] = JSON.parse(sessionStorage.getItem(QUEUE) ?? "[]");
  const number = ids.indexOf(id) + 1;
  return number > 0 ? { number, total: ids.length, next: ids[number] && addressOf(ids[number]) } : undefined;
}
