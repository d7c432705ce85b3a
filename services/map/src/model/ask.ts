import type { Form } from "@formwright/contracts/form";
import type { Chat } from "@formwright/model/client";
import { askForJson, outageOf } from "@formwright/model/json-reply";
import { estimateTokens } from "@formwright/model/tokens";
import { endOf, type Layout, type Span } from "@formwright/page/layout";
import { toMarkdown } from "@formwright/page/markdown";
import type { ModelProposal } from "@formwright/page/proposal";
import { RetryLater } from "@formwright/runtime/retry";
import type { Answer, Question, TokenUse } from "@formwright/stage/pipeline";
import { askedFields, requestFor, type Said } from "./prompt.ts";

export interface Asking {
  form: Form;
  question: Question;
  /** Those of the question's pages. */
  layouts: Layout[];
  /** The record's own stretches of them. */
  extent: Span[];
  tokensLeft: number;
  /** The most that one call's pages may hold, unless a single page holds more. */
  callTokens: number;
  /** How long to wait before trying again if the endpoint is down, or null if the time for that is up. */
  retryInMs: number | null;
  signal: AbortSignal;
}

interface Page {
  page: number;
  markdown: string;
  endsInTable: boolean;
}

const MOST_TRIES = 3;
/** A page number or running footer may follow a table that goes on. */
const LONGEST_FOOTER = 40;

function pageOf(layout: Layout, extent: Span[]): Page {
  const own = extent.filter((span) => span.page === layout.page);
  const segments = layout.segments.map((segment) =>
    own.length === 0 || own.some(({ start, end }) => segment.start < end && endOf(segment) > start)
      ? segment
      : { ...segment, text: "" },
  );
  const markdown = toMarkdown({ ...layout, segments })
    .replaceAll(/\n\s*\n\s*/g, "\n\n")
    .trim();
  const tableEnd = markdown.lastIndexOf(" |");
  return { page: layout.page, markdown, endsInTable: tableEnd >= 0 && markdown.length - tableEnd <= LONGEST_FOOTER };
}

function firstThatFit(pages: Page[], tokens: number): Page[] {
  let sum = 0;
  const over = pages.findIndex(({ markdown }) => (sum += estimateTokens(markdown)) > tokens);
  return over < 0 ? pages : pages.slice(0, Math.max(over, 1));
}

/** Drops what was not asked for, and numbers each slot's rows from 0 with no gap. */
function proposalsOf(form: Form, keys: string[], said: Said[], pages: number[]): ModelProposal[] {
  const asked = askedFields(form, keys);
  const kept = said.filter(({ key, value }) => asked.has(key) && value.trim() !== "");
  return [...Map.groupBy(kept, ({ key }) => form.slots.find((slot) => key.startsWith(`${slot.key}.`)))].flatMap(
    ([slot, entries]) => {
      const rows = [...new Set(entries.map(({ row }) => row ?? 0))].toSorted((a, b) => a - b);
      const rowOf = (row: number | null): number | null =>
        slot ? (slot.kind === "object" ? 0 : rows.indexOf(row ?? 0)) : null;
      return entries.map((entry): ModelProposal => ({ ...entry, row: rowOf(entry.row), extractor: "llm", pages }));
    },
  );
}

export async function askModel(chat: Chat, asking: Asking): Promise<Answer> {
  const { form, question, signal } = asking;
  const use: TokenUse = { calls: 0, inputTokens: 0, outputTokens: 0 };
  let shown = firstThatFit(
    asking.layouts.map((layout) => pageOf(layout, asking.extent)),
    asking.callTokens,
  );
  for (;;) {
    const pages = shown.map(({ page }) => page);
    const markdown = shown.map((page) => page.markdown).join("\n\n");
    if (markdown.trim() === "") return { status: "answered", use, pages, proposals: [], endsInTable: false };
    const request = requestFor(form, question, markdown);
    if (use.inputTokens + estimateTokens(request.instructions + request.input) > asking.tokensLeft)
      return { status: "over_budget", use };
    try {
      const reply = await askForJson(chat, request, signal);
      use.calls++;
      use.inputTokens += reply.inputTokens;
      use.outputTokens += reply.outputTokens;
      if ("value" in reply) {
        return {
          status: "answered",
          use,
          pages,
          proposals: proposalsOf(form, question.keys, reply.value.values, pages),
          endsInTable: shown.at(-1)!.endsInTable,
        };
      }
      if (use.calls >= MOST_TRIES) return { status: "unavailable", use, message: reply.flaw };
      if (reply.tooLong) shown = shown.slice(0, Math.ceil(shown.length / 2));
    } catch (error) {
      signal.throwIfAborted();
      const { message, passing } = outageOf(error);
      if (passing && asking.retryInMs !== null) throw new RetryLater(asking.retryInMs);
      return { status: "unavailable", use, message };
    }
  }
}
