// For stages whose tasks may take long. A job is set aside until its tenant has a slot, so those behind it get by.
// Its task stays unclaimed meanwhile, so the sweeper offers it again, to any process.
import type { QueueName } from "./operation.ts";
import type { Platform } from "./platform.ts";
import type { Consumer, Ticket } from "./queues.ts";
import { createSlots, type Slots } from "./slots.ts";

/** Says which slots a task needs one of, and where its request goes. */
export type Sharing = (ticket: Ticket) => Promise<{ slots: Slots; address?: string }>;

const JOBS_AT_ONCE = 4;
const PURE_STEP_SLOTS = 4;
const ASSURED_REQUESTS = 2;

/** For a stage of pure steps, each of which may keep a child process busy until its deadline. */
export function shareChildren(): Sharing {
  const slots = createSlots(PURE_STEP_SLOTS);
  return async () => ({ slots });
}

/** For requests to the hosts that tenants name. However many of those hang, another is still served. */
export const outboundSlots = (size: number): Slots => createSlots(size, ASSURED_REQUESTS);

export function consumeFairly(
  { queues, log }: Platform,
  queue: QueueName,
  sharing: Sharing,
  take: (ticket: Ticket) => Promise<void>,
): Consumer {
  const used = new Set<Slots>();
  const setAside = new Set<string>();
  const consumer = queues.consume(queue, JOBS_AT_ONCE, async (ticket) => {
    const id = `${ticket.id} ${ticket.attempt}`;
    if (setAside.has(id)) return;
    const { slots, address } = await sharing(ticket);
    used.add(slots);
    setAside.add(id);
    slots.apply({ tenantId: ticket.tenantId, address }, async () => {
      setAside.delete(id);
      await take(ticket).catch((err: unknown) =>
        log.error({ err, queue, id: ticket.id }, "a task was left to the sweeper"),
      );
    });
  });
  return {
    async close() {
      await consumer.close();
      await Promise.all([...used].map((slots) => slots.close()));
    },
  };
}
