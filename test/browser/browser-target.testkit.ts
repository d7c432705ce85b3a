// A business system that has only web pages: a sign-in, a form with dependent selects and rows, and a lazy list.
import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";

const PAGE_SIZE = 20;
const escaped = (value) => String(value ?? "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const LOGIN = `<form method="post"><label>User <input name="user"></label><label>Password <input name="password" type="password"></label><button>Sign in</button></form>`;

const FORM = `<form method="post" action="/claims">
  <label>Reference <input name="reference"></label>
  <label for="payee">Payee *</label><input id="payee" name="payee">
  <label>Day <input name="day" type="date"></label>
  <label>Amount: <input name="amount"></label>
  <label>Office <select name="office"><option value="">Choose…<option value="n">North</select></label>
  <label>Kind <select name="kind" disabled></select></label>
  <table><caption>Lines</caption><thead><tr><th>Item<th>Amount</thead><tbody></tbody></table>
  <button type="button" id="add">Add line</button><button id="save">Save</button>
</form>
<script>
  const form = document.forms[0];
  form.office.onchange = async () => {
    form.kind.innerHTML = await (await fetch("/kinds", { method: "POST" })).text();
    form.kind.disabled = false;
  };
  add.onclick = () => document.querySelector("tbody").insertAdjacentHTML("beforeend", '<tr><td><input name="item"><td><input name="price" aria-label="Amount">');
</script>`;

const LIST = `<div style="height: 200px; overflow: auto"><table><thead><tr><th>Claim<th>Reference</thead><tbody></tbody></table><p id="foot">…</div>
<script>
  let from = 0;
  new IntersectionObserver(async ([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    const reply = await fetch("/rows?from=" + from);
    from += ${PAGE_SIZE};
    if (reply.ok) document.querySelector("tbody").insertAdjacentHTML("beforeend", await reply.text());
  }).observe(foot);
</script>`;

const rowOf = ({ id, reference }) => `<tr><td><a href="/claims/${id}">No. ${id}</a><td>${escaped(reference)}`;

function pageOf({ reference, payee, day, amount, kind, lines }) {
  const terms = {
    Reference: reference,
    Payee: payee,
    Day: day,
    Amount: amount && Number(amount).toLocaleString("en"),
    Kind: kind,
  };
  return `<dl>${Object.entries(terms)
    .map(([term, value]) => `<dt>${term}<dd>${escaped(value) || "—"}`)
    .join("")}</dl>
    <table><caption>Lines</caption><thead><tr><th>Item<th>Amount<tbody>${lines.map((line) => `<tr><td>${line.map(escaped).join("<td>")}`).join("")}</table>`;
}

/** `script` is added to the form. `afterSave(response)` replaces the answer to a save, which has been committed by then. */
export async function webApplication({ older = 0, script = "", afterSave } = {}) {
  const records = Array.from({ length: older }, (_, id) => ({ id, reference: "", lines: [] }));
  const app = { records, saves: 0, logins: 0, evicted: 0, listFailsFrom: Infinity };
  let session;
  async function answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const form = new URLSearchParams(await text(request));
    const html = (body, status = 200) =>
      response.writeHead(status, { "content-type": "text/html; charset=utf-8" }).end(body);
    const redirect = (location, more = {}) => response.writeHead(303, { location, ...more }).end();
    if (pathname === "/login") {
      if (request.method === "POST") app.logins++;
      if (form.get("password") !== "correct horse") return html(LOGIN);
      // A new sign-in ends the account's other session.
      session = `session=${randomUUID()}`;
      return redirect("/", { "set-cookie": `${session}; HttpOnly` });
    }
    if (pathname === "/favicon.ico") return html("", 404);
    if (request.headers.cookie !== session) return ++app.evicted && redirect("/login");
    if (pathname === "/") return html("Welcome");
    if (pathname === "/new") return html(`${FORM}<script>${script}</script>`);
    if (pathname === "/kinds")
      return setTimeout(() => html('<option value=""><option value="T">Travel<option value="M">Meals'), 200);
    if (pathname === "/rows") {
      const from = Number(searchParams.get("from"));
      return from >= app.listFailsFrom
        ? html("", 500)
        : html(
            records
              .slice(from, from + PAGE_SIZE)
              .map(rowOf)
              .join(""),
          );
    }
    if (pathname !== "/claims") return html(pageOf(records[Number(pathname.split("/")[2])]));
    if (request.method === "GET") return html(LIST);
    app.saves++;
    const lines = form.getAll("item").map((item, at) => [item, form.getAll("price")[at]]);
    records.push({
      ...Object.fromEntries(form),
      kind: { T: "Travel", M: "Meals" }[form.get("kind")],
      lines,
      id: records.length,
    });
    return afterSave ? afterSave(response) : redirect(`/claims/${records.length - 1}`);
  }
  const server = await listen((request, response) => void answer(request, response).catch(() => response.destroy()));
  const target = {
    kind: "browser",
    timeout_ms: 15_000,
    quiet_ms: 300,
    settle_ms: 0,
    credentials: { User: "clerk", Password: "correct horse" },
    login: { url: `${server.url}/login`, button: "Sign in" },
    harmless: [`${server.url}/kinds`],
    create: { url: `${server.url}/new`, button: "Save", add_row: { Lines: "Add line" } },
    find: { url: `${server.url}/claims` },
    mapping: {
      idempotency_key: "Reference",
      constants: { Office: "North" },
      fields: {
        vendor: "Payee",
        date: "Day",
        amount: "Amount",
        kind: { to: "Kind", values: { travel: "Travel", meals: "Meals" } },
      },
      slots: { lines: { to: "Lines", columns: { item: "Item", price: "Amount" } } },
    },
  };
  return Object.assign(app, server, { target });
}
