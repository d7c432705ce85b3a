// A stage's slots, shared so that tenants and addresses whose work hangs cannot take them all.

export interface Applicant {
  tenantId: string;
  /** Where its request goes, if it makes one. */
  address?: string;
}

export interface Slots {
  /** Runs `work`, which may not fail, as soon as the applicant's shares allow. */
  apply(applicant: Applicant, work: () => Promise<void>): void;
  /** Starts nothing more and waits for the work in hand. */
  close(): Promise<void>;
}

/** A tenant or an address may hold this many slots for each that stays free: two thirds of what the others leave. */
const HELD_PER_FREE = 2;

/** `assured` is how many a tenant gets for each of its addresses even if none is free: for work that only waits. */
export function createSlots(size: number, assured = 0): Slots {
  const running = new Map<Promise<void>, Applicant>();
  /** By tenant and address, oldest first. */
  const lines = new Map<string, { applicant: Applicant; waiting: (() => Promise<void>)[] }>();
  let closed = false;

  const heldBy = (isAlike: (other: Applicant) => boolean): number => [...running.values()].filter(isAlike).length;
  const heldByTenant = ({ tenantId }: Applicant): number => heldBy((other) => other.tenantId === tenantId);

  function fits(applicant: Applicant): boolean {
    const { tenantId, address } = applicant;
    const ofTenant = heldByTenant(applicant);
    const ofAddress = address === undefined ? 0 : heldBy((other) => other.address === address);
    const ofBoth = heldBy((other) => other.tenantId === tenantId && other.address === address);
    return (
      Math.max(ofTenant, ofAddress) < HELD_PER_FREE * (size - running.size) || (ofBoth < assured && ofTenant < size)
    );
  }

  /** Of the lines that fit, that of the tenant that holds least goes next, and then to the back. */
  function admit(): void {
    const [next] = [...lines]
      .filter(([, { applicant }]) => fits(applicant))
      .toSorted(([, a], [, b]) => heldByTenant(a.applicant) - heldByTenant(b.applicant));
    if (!next || closed) return;
    const [name, line] = next;
    const work = line.waiting.shift()!;
    lines.delete(name);
    if (line.waiting.length > 0) lines.set(name, line);
    const done: Promise<void> = work().finally(() => {
      running.delete(done);
      admit();
    });
    running.set(done, line.applicant);
    admit();
  }

  return {
    apply(applicant, work) {
      const name = `${applicant.tenantId} ${applicant.address}`;
      if (!lines.has(name)) lines.set(name, { applicant, waiting: [] });
      lines.get(name)!.waiting.push(work);
      admit();
    },
    async close() {
      closed = true;
      await Promise.all(running.keys());
    },
  };
}
