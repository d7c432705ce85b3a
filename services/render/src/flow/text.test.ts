import { expect, it } from "vitest";
import { firstPage, readAll, textsOf } from "../files.testkit.ts";

const TEXT = "项目名称：水环境监测平台\r\n\r\n总投资：411万元\r\n";

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["GBK", Buffer.from("cfeec4bfc3fbb3c6a3bacbaebbb7beb3bce0b2e2c6bdcca80d0ad7dccdb6d7caa3ba343131cdf2d4aa", "hex")],
])("reads %s", async (_, bytes) => {
  expect(textsOf(await firstPage(bytes))).toEqual(["项目名称：水环境监测平台", "总投资：411万元"]);
});

it("reads short texts in GBK and in Windows' Western encoding", async () => {
  expect(textsOf(await firstPage(Buffer.from("d0d5c3fba3bad5c5c8fd", "hex")))).toEqual(["姓名：张三"]);
  expect(textsOf(await firstPage(Buffer.from("Müller Straße 5, Total \x80 12", "latin1")))).toEqual([
    "Müller Straße 5, Total € 12",
  ]);
});

it("finds headings and tables", async () => {
  const { blocks } = await firstPage("## Items\n| a | b\\|c |\n|---|--:|\n| 1 | |\n\nx\ty\n2\t3\n\nName:\tMa");
  expect(blocks.map((block) => block.text ?? block.cells.map(({ text }) => text))).toEqual([
    "Items",
    ["a", "b|c", "1", ""],
    ["x", "y", "2", "3"],
    "Name:\tMa",
  ]);
});

it("cuts one endless line into parts between sentences, losing nothing", async () => {
  const text = "Some words and 1 234.50 more. ".repeat(1000).trim();
  const parts = (await readAll(text)).pages.flatMap(textsOf);
  expect([parts.length, parts.every((part) => part.endsWith(".")), parts.join("")]).toEqual([7, true, text]);
});

it.each([
  [
    [
      { speaker: "Li", time: "09:00", text: "Hello" },
      { speaker: "Ma", text: "Hi" },
    ],
  ],
  [
    {
      messages: [
        { role: "Li", content: [{ type: "text", text: "Hello" }] },
        { From: { name: "Ma" }, Body: "Hi" },
      ],
    },
  ],
])("reads a chat transcript", async (json) => {
  expect(textsOf(await firstPage(JSON.stringify(json)))).toEqual(["Li: Hello", "Ma: Hi"]);
});

it("reads what stands beside the messages, and JSON Lines", async () => {
  const message = { from: "Li", text: "Hello" };
  const json = JSON.stringify({ ticketId: 7, customer: { full_name: "王岚" }, messages: [message] });
  expect(textsOf(await firstPage(json))).toEqual(["ticket Id: 7", "customer full name: 王岚", "Li: Hello"]);
  expect(textsOf(await firstPage(`${JSON.stringify(message)}\r\n`.repeat(2)))).toEqual(["Li: Hello", "Li: Hello"]);
});

it("reads other JSON as text", async () => {
  expect(await readAll('{"total": 5}')).toMatchObject({
    format: "text",
    pages: [{ blocks: [{ text: '{"total": 5}' }] }],
  });
});
