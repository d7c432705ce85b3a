import { describe, expect, test } from "vitest";
import { formOf, HEADER, invoiceOf, lenient, outcome, page, read, scan } from "./reading.testkit.ts";

const [application, invoice] = [lenient("project-application"), lenient("invoice")];
const twice = { reread: (word) => word };

describe("second readings", () => {
  test("money needs one, however sure OCR is", async () => {
    const first = await read(invoice, scan("Total: 80.90"));
    expect([outcome(first.fields.total), first.pending]).toEqual([["80.90", "low_confidence"], ["Total: 80.90"]]);
    const second = await read(invoice, scan("Total: 80.90"), { reread: () => "Tota1 80.90" });
    expect([outcome(second.fields.total), second.pending]).toEqual([["80.90", "filled"], []]);
  });

  test.each(["Total: 8090", "Total: 180.90", "Total: -80.90", "Total: 80.906", ""])(
    "%j holds it back",
    async (text) => {
      const { fields, pending } = await read(invoice, scan("Total: 80.90"), { reread: () => text });
      expect([fields.total.fill_state, pending]).toEqual(["needs_review", []]);
    },
  );

  test("two faint readings do not make a sure one", async () => {
    expect((await read(invoice, scan("Total: 80.90", 0.92), twice)).fields.total.doubt.code).toBe("faint_print");
  });

  test.each([
    ["supplier", "Supplier: KMF F00DS LTD"],
    ["total", "Total: 8090"],
    ["total", "Total: 664.975元"],
  ])("%s read twice as %j is still unlikely", async (key, line) => {
    expect((await read(invoice, scan(`${line}\nTax: 4.58`), twice)).fields[key].doubt?.code).toBe("faint_print");
  });

  test("ink that was read twice over is held back", async () => {
    const layout = scan("实施地点：  出纳室  出纳室");
    const [, first, second] = layout.segments;
    Object.assign(second, { box: first.box, lefts: first.lefts, rights: first.rights });
    const { site } = (await read(application, layout, twice)).fields;
    expect(site.value).toContain("出纳室");
    expect([undefined, "出纳室"]).toContain(site.fill_state === "filled" ? site.value : undefined);
  });

  test("words in capitals need less confidence than others", async () => {
    const reasonOf = async (name) =>
      (await read(invoice, scan(`Supplier: ${name}`, 0.8), twice)).fields.supplier.reason;
    expect([await reasonOf("ALDER LABS"), await reasonOf("Alder Labs")]).toEqual([null, "low_confidence"]);
  });

  test("each engine has its own thresholds", async () => {
    const reasonWith = async (engine) =>
      (await read(invoice, { ...scan("Supplier: Calibration Service Ltd", 0.96), engine }, twice)).fields.supplier
        .reason;
    expect([await reasonWith("tesseract-eng"), await reasonWith("ppocr")]).toEqual(["low_confidence", null]);
  });

  test("a lone 一 may be a dash", async () => {
    const { project_name } = (await read(application, scan("项目名称：一"))).fields;
    expect(project_name.doubt?.code).toBe("dash_or_one");
  });
});

describe("witnesses", () => {
  const sums = (net) => scan(`Subtotal: ${net}\nTax: 8.00\nTotal: 108.00`, 0.7);

  test("a sum costs no second reading", async () => {
    const { fields, pending } = await read(invoice, sums("100.00"));
    expect([fields.subtotal.reason, fields.tax.reason, fields.total.reason, pending]).toEqual([null, null, null, []]);
  });

  test("a sum chooses between two readings", async () => {
    const { fields } = await read(invoice, sums("160.00"), { reread: (word) => word.replace("160", "100") });
    expect([outcome(fields.subtotal), outcome(fields.total)]).toEqual([
      ["100.00", "filled"],
      ["108.00", "filled"],
    ]);
  });

  test("a sum that is wrong on the page stays wrong", async () => {
    expect(outcome((await read(invoice, sums("160.00"), twice)).fields.total)).toEqual(["108.00", "check_failed"]);
  });

  test("a number is no witness to itself", async () => {
    const fields = ["net", "gross"].map((key) => ({ key, label: "Total", type: "money" }));
    const form = formOf(fields, { rules: [{ sum: ["net"], equals: "gross" }], min_score: 0.01 });
    expect(outcome((await read(form, scan("Total: 80.90"))).fields.net)).toEqual(["80.90", "low_confidence"]);
  });

  test.each(["总投资：伍万圆整\n小写：¥50000.00", "总投资：¥50000.00\n\n其中设备费：¥50000.00"])(
    "the capitals or a second printing bear witness: %j",
    async (drawing) => {
      const { fields, pending } = await read(application, scan(drawing));
      expect([outcome(fields.total_investment), pending]).toEqual([["50000.00", "filled"], []]);
    },
  );

  test.each([
    [scan, "9111OOOO6OOO3734IL", "91110000600037341L", "filled"],
    [scan, "9111OOOO6OOO3734IM", "9111OOOO6OOO3734IM", "check_failed"],
    [page, "9111OOOO6OOO3734IL", "9111OOOO6OOO3734IL", "check_failed"],
  ])(
    "O and I are mended only on a scan, and only if the check then passes (%#)",
    async (draw, printed, ...expected) => {
      const { fields } = await read(application, draw(`统一社会信用代码：${printed}`), twice);
      expect(outcome(fields.org_uscc)).toEqual(expected);
    },
  );

  test("a check digit chooses between two readings", async () => {
    const { fields } = await read(application, scan("统一社会信用代码：91110000600087341L"), {
      reread: (word) => word.replace("87341", "37341"),
    });
    expect(outcome(fields.org_uscc)).toEqual(["91110000600037341L", "filled"]);
  });
});

describe("unread ink", () => {
  const withInkAfter = (layout, gap, width) => {
    const [, top, right, bottom] = layout.segments.at(-1).box;
    return { ...layout, unread: [[right + gap, top, right + gap + width, bottom]] };
  };

  test("makes a place unreadable, not blank", async () => {
    expect((await read(application, withInkAfter(scan("实施地点："), 40, 160))).fields.site.reason).toBe("unreadable");
  });

  test("in or beside a value holds it back, though both readings agree", async () => {
    const within = scan("申报单位：云溪研究院");
    within.segments[0].unreadAt = [7];
    for (const layout of [within, withInkAfter(scan("申报单位：云溪研究院"), 4, 26)])
      expect((await read(application, layout, twice)).fields.org_name.doubt?.code).toBe("ink_unread");
  });

  test("makes a cell unreadable, not blank", async () => {
    const layout = scan(invoiceOf().replace("goggles           3", "goggles            "));
    const boxOf = (text) => layout.segments.find((segment) => segment.text.includes(text)).box;
    const [column, row] = [boxOf(HEADER.split(/ +/)[1]), boxOf("goggles")];
    const { slots } = await read(invoice, { ...layout, unread: [[column[0], row[1], column[2], row[3]]] }, twice);
    expect(slots.items[1].quantity.reason).toBe("unreadable");
  });
});
