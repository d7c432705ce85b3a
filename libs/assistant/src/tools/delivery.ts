// No tool approves, confirms or delivers: those are a person's, or a policy's.
import { dataOf } from "@formwright/client/client";
import { z } from "zod";
import { cursor, type Tool, tool } from "../registry.ts";
import { draftId } from "./drafts.ts";

export const deliveryTools: Tool[] = [
  tool({
    name: "list_targets",
    effect: "read",
    topic: "delivery",
    description: "The business systems that drafts can be delivered to.",
    input: z.object({}),
    async run(client) {
      const { items } = await dataOf(client.GET("/v1/targets"));
      return {
        title: "Targets",
        rows: items.map(({ key, title, paused, waiting }) => ({ key, title, paused: paused?.reason ?? null, waiting })),
      };
    },
  }),
  tool({
    name: "list_deliveries",
    effect: "read",
    topic: "delivery",
    description: "Deliveries and their states. Only `verified` means that the record was read back and is right.",
    input: z.object({
      draft_id: draftId.optional(),
      target: z.string().optional(),
      reference: z.string().optional(),
      cursor,
    }),
    async run(client, query) {
      const { items, next_cursor } = await dataOf(client.GET("/v1/deliveries", { params: { query } }));
      const rows = items.map(({ draft_id, target, state, needs_person, record_id, error, updated_at }) => ({
        draft_id,
        target,
        state,
        needs_person,
        record_id,
        error: error?.message ?? null,
        updated_at,
      }));
      return { title: "Deliveries", rows, next_cursor };
    },
  }),
  tool({
    name: "prepare_delivery",
    effect: "write",
    topic: "delivery",
    description:
      "Prepares a preview of an approved draft, and returns the link where a person confirms it. Nothing is sent until they do.",
    input: z.object({ draft_id: draftId, target: z.string().describe("A key from list_targets.") }),
    async run(client, { draft_id, target }) {
      const preview = await dataOf(
        client.POST("/v1/drafts/{id}/previews", { params: { path: { id: draft_id } }, body: { target } }),
      );
      const { confirm_url, expires_at, url, payload, warnings } = preview;
      return {
        title: "Preview",
        about: { url, payload, warnings },
        rows: [{ draft_id, target, confirm_url, expires_at }],
      };
    },
  }),
];
