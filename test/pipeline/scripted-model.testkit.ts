import { json } from "node:stream/consumers";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";

/** A chat completion whose message is `content`. */
export const completion = (content, more = {}) => ({
  body: {
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content }, ...more }],
    usage: { prompt_tokens: 500, completion_tokens: 50 },
  },
});

/** A mapping reply made of `[key, value, snippet, row]` entries. */
export const saying = (...entries) =>
  completion(
    JSON.stringify({ values: entries.map(([key, value, snippet, row = null]) => ({ key, row, value, snippet })) }),
  );

/** An OpenAI-compatible endpoint on loopback. Its script gets each request and returns `{ status, body }`, or never. */
export async function scriptedModel() {
  const model = { requests: [], script: (_request) => saying(), abandoned: 0 };
  const server = await listen((request, response) => {
    response.on("close", () => (model.abandoned += response.writableEnded ? 0 : 1));
    void json(request).then(async (body) => {
      model.requests.push({ ...body, headers: request.headers });
      const { status = 200, body: reply } = await Promise.resolve(model.script(body));
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
    });
  });
  const url = `${server.url}/v1`;
  return Object.assign(model, {
    url,
    env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: "operator-key", FORMWRIGHT_MODEL: "scripted" },
    play(script) {
      Object.assign(model, { script, requests: [], abandoned: 0 });
    },
    close: server.close,
  });
}
