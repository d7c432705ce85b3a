import { EventEmitter } from "node:events";
import { Client } from "pg";
import { connectionOf, type Database } from "./database.ts";

export interface Listener {
  /**
   * Calls `wake` whenever a transaction that notified `topic` commits. It is also called each time the connection
   * is made, since notices may have been missed, so it must look for itself. Returns the way to stop.
   */
  listen(topic: string, wake: () => void): () => void;
  close(): Promise<void>;
}

export const channelOf = (database: Database): string => `formwright_${database.schema}`;

const RECONNECT_MS = 500;

/** One connection for all of a process's listeners, opened with the first of them. */
export function createListener(database: Database): Listener {
  const topics = new EventEmitter().setMaxListeners(0);
  let client: Client | undefined;
  let closed = false;

  async function connect(): Promise<void> {
    if (closed) return;
    const opened = new Client(connectionOf(database));
    client = opened;
    opened.on("error", () => {});
    opened.on("notification", ({ payload }) => topics.emit(payload ?? ""));
    const ended = new Promise((resolve) => opened.once("end", resolve));
    try {
      await opened.connect();
      await opened.query(`LISTEN ${opened.escapeIdentifier(channelOf(database))}`);
      for (const topic of topics.eventNames()) topics.emit(topic);
      await ended;
    } catch {
      await opened.end();
    }
    setTimeout(() => void connect(), RECONNECT_MS).unref();
  }

  return {
    listen(topic, wake) {
      topics.on(topic, wake);
      if (!client) void connect();
      return () => void topics.off(topic, wake);
    },
    async close() {
      closed = true;
      await client?.end();
    },
  };
}
