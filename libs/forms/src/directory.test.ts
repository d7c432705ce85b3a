import { expect, test } from "vitest";
import { directoryKey, parseDirectory } from "./directory.ts";

const parse = (text) => parseDirectory(Buffer.from(text));
const expected = [
  { id: "007", name: "云溪大学", aliases: ["云大", "YXU"] },
  { id: "8", name: "Alder, Inc.", aliases: [] },
];

test.each([
  ["plain CSV", 'id,name,aliases\n007,云溪大学,云大;YXU\n8,"Alder, Inc.",\n'],
  [
    "a spreadsheet's export",
    '\ufeff单位名录;;\r\n;;\r\n单位名称;单位编号;简称\r\n云溪大学;007;"云大;YXU"\r\nAlder, Inc.;8;\r\n;;\r\n',
  ],
  [
    "tabs and a column for each alias",
    "Supplier ID\tCompany Name\tAlias 1\tAlias 2\n007\t云溪大学\t云大\tYXU\n8\tAlder, Inc.\n",
  ],
  ["a row for each alias", 'id, name, alias\n007, 云溪大学, 云大\n007, 云溪大学, YXU\n8, "Alder, Inc."\n'],
  ["JSON", JSON.stringify({ organisations: [expected[0], { id: 8, name: "Alder, Inc." }] })],
])("reads %s", (_name, text) => expect(parse(text)).toEqual(expected));

test.each(["Vendor No", "Vendor No.", "Supplier #", "Customer Nr", "Account Number", "No.", "供应商号"])(
  "%s heads the ids",
  (header) => expect(parse(`${header},Vendor Name\n10045,Alder\n`)[0].id).toBe("10045"),
);

test("a column that only counts the rows holds no ids", () => {
  expect(parse("No.,Name\n1,Alder\n2,Birch\n").map(({ id }) => id)).toEqual(["Alder", "Birch"]);
});

test.each([
  ["GBK", Buffer.from("b1e0bac52cc3fbb3c60d0a372cd4c6cfaab4f3d1a70d0a", "hex")],
  ["UTF-16", Buffer.from("\ufeff编号\t名称\r\n7\t云溪大学\r\n", "utf16le")],
])("reads Excel's %s", (_name, bytes) => expect(parse(bytes)).toEqual([{ id: "7", name: "云溪大学", aliases: [] }]));

test("a name is its own id where there is no other", () => {
  expect(parse("名称\n云溪大学\n")).toEqual([{ id: "云溪大学", name: "云溪大学", aliases: [] }]);
});

test.each([
  ["", "No header row"],
  ["1,云溪大学\n", "No header row"],
  ["id,name\n1,A\n1,B\n", "Line 3: an earlier organisation has the same id"],
  ["id,name\n1,\n", "Line 2: the name is missing"],
  ["id,name\n1,Alder, Inc.\n", "Line 2 has more cells"],
  ['id,name\n1,"Alder\n', "quote"],
  ["[{", "not valid JSON"],
  ["id,name\n", "no organisations"],
  [[...Buffer.from("name\nMüller\nGröße\n", "latin1")], "UTF-8"],
])("%j is refused with %s", (text, cause) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ code: "invalid_directory", message: expect.stringContaining(cause) }),
  );
});

test("names are looked up without case, width or punctuation", () => {
  expect(directoryKey("云溪（北京）ＡＩ Co., Ltd.")).toBe(directoryKey("云溪(北京)ai co ltd"));
});
