import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldOf, found, read } from "./values.testkit.ts";
import { conventionsOf, deriveValue, findValues } from "./values.ts";

const [money, date] = [fieldOf("money", { signed: true }), fieldOf("date")];
const seeded = { seed: 20270102, numRuns: 300 };

describe("money", () => {
  test.each([
    ["442.4 万元", "4424000.00"],
    ["1.005亿", "100500000.00"],
    ["35千元", "35000.00"],
    ["1亿2000万元", "120000000.00"],
    ["12元5角", "12.50"],
    ["１，２３４．５０元", "1234.50"],
    ["四百四十二万四千元", "4424000.00"],
    ["十万零五十元", "100050.00"],
    ["人民币伍佰陆拾伍万伍仟圆整", "5655000.00"],
    ["壹拾万柒仟元零伍角叁分", "107000.53"],
    ["壹拾万零柒仟元伍角叁分", "107000.53"],
    ["拾贰元零叁分", "12.03"],
    ["伍角", "0.50"],
    ["ⓧ（负数）贰万柒仟肆佰贰拾壹圆叁角壹分", "-27421.31"],
    ["¥-24266.64", "-24266.64"],
    ["−$5.00", "-5.00"],
    ["(1,234.00)", "-1234.00"],
    ["12.50-", "-12.50"],
    ["12.50 CR", "-12.50"],
    ["1.234,56 €", "1234.56"],
    ["CHF 1'234.56", "1234.56"],
    ["2.400,-", "2400.00"],
    ["2,400.-", "2400.00"],
    ["240.00T", "240.00"],
    ["1\u202f234,56", "1234.56"],
    ["Rs. 1,23,456.00", "123456.00"],
    ["€ 120,-", "120.00"],
    ["RM80. 90", "80.90"],
    ["$.50", "0.50"],
    ["$1.2 million", "1200000.00"],
    ["0.125", "0.125"],
    ["9007199254740993.01", "9007199254740993.01"],
    ["壹万元整（¥10,000.00）", "10000.00"],
    ["壹万元整（¥11,000.00）", "!conflict"],
    ["1,234", "!ambiguous"],
    ["1.234.56", "!ambiguous"],
    ["一万五", "!ambiguous"],
    ["约30万元", "!ambiguous"],
    ["30余万元", "!ambiguous"],
    ["30万至50万元", "!ambiguous"],
    ["442.4方元", "!ambiguous"],
    ["12.5O", "!ambiguous"],
    ["伍佰佰元", "!no_evidence"],
    ["叁肆佰元", "!no_evidence"],
    ["壹佰贰叁元", "!no_evidence"],
    ["壹贰叁元", "!no_evidence"],
    ["8%", "!no_evidence"],
    ["***", "!masked"],
    ["免税", "!blank"],
    ["——", "!blank"],
    ["¥______元", "!blank"],
    ["万元", "!blank"],
  ])("%s is %s", (printed, value) => expect(read(money, printed)).toBe(value));

  test.each([
    ["25.5", "单价（万元）", "255000.00"],
    ["25.5", "金额单位：人民币千元", "25500.00"],
    ["25.5", "Amounts in thousands of USD", "25500.00"],
    ["25.5", "EUR '000", "25500.00"],
    ["500元", "单位：万元", "500.00"],
    ["2亿", "单位：万元", "200000000.00"],
    ["25.5", "单价（元/千克）", "25.50"],
  ])("%s under %s is %s", (printed, unit, value) => expect(read(money, printed, { unit })).toBe(value));

  test("the document settles the decimal mark, and failing that the locale", () => {
    expect(read(money, "1.234", { locale: "de-DE" })).toBe("1234.00");
    expect(read(money, "1,234", { locale: "en-GB" })).toBe("1234.00");
    expect(read(money, "1.234", { locale: "en-GB", ...conventionsOf("Netto 12,50 am 01.02.2026") })).toBe("1234.00");
  });

  test("another currency or a forbidden sign fails", () => {
    const yuan = fieldOf("money", { currency: "CNY" });
    for (const printed of ["$5.00", "5万美元", "港币5元", "5.00 EUR", "-5.00"])
      expect(read(yuan, printed)).toBe("!check_failed");
    expect(read(yuan, "5.00", { unit: "(USD)" })).toBe("!check_failed");
    expect(read(yuan, "RMB ¥5.00")).toBe("5.00");
  });

  test("is found whole, and not in dates, times, codes or rates", () => {
    expect(found(money, "INV-123 of 2026-01-02 12:30, 8% tax  -$1,234.50 and 共 442.4 万元。")).toEqual([
      "-$1,234.50",
      "442.4 万元",
    ]);
  });

  const cents = fc.bigInt({ min: -(10n ** 14n), max: 10n ** 14n });
  const plain = (amount) =>
    `${amount < 0 ? "-" : ""}${String(amount < 0 ? -amount : amount)
      .padStart(3, "0")
      .replace(/\d\d$/, ".$&")}`;

  test("reads whatever Intl prints, in any locale, and finds it whole", () => {
    const locales = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "nl-NL", "zh-CN");
    fc.assert(
      fc.property(cents, locales, fc.constantFrom("EUR", "USD", "CNY"), (amount, locale, currency) => {
        const printed = new Intl.NumberFormat(locale, {
          style: "currency",
          currency,
          currencyDisplay: "narrowSymbol",
        }).format(plain(amount));
        expect(read(money, printed)).toBe(plain(amount));
        expect(found(money, `Total:\t${printed}\tpaid`)).toEqual([printed]);
      }),
      seeded,
    );
  });

  function capitals(amount) {
    const units = "分角元拾佰仟万拾佰仟亿拾佰仟";
    return Array.from(
      String(amount),
      (digit, at, length = String(amount).length) => "零壹贰叁肆伍陆柒捌玖"[digit] + units[length - 1 - at],
    )
      .join("")
      .replace(/零[拾佰仟角分]/g, "零")
      .replace(/零+/g, "零")
      .replace(/零([万亿元])/g, "$1")
      .replace("亿万", "亿")
      .replace(/零$/, "整");
  }

  test("reads any amount in capitals", () => {
    fc.assert(
      fc.property(
        fc.bigInt({ min: 1n, max: 10n ** 13n }),
        (amount) => void expect(read(money, capitals(amount))).toBe(plain(amount)),
      ),
      seeded,
    );
  });
});

describe("counts", () => {
  test.each([
    ["integer", "3 台", 3],
    ["integer", "十二套", 12],
    ["integer", "x2", 2],
    ["integer", "1.5", "!check_failed"],
    ["integer", "2-3", "!no_evidence"],
    ["decimal", "12.50 kg", "12.5"],
    ["decimal", "5m", "5"],
    ["decimal", "5千克", "5"],
    ["decimal", "3万件", "30000"],
    ["decimal", "13%", "13"],
    ["decimal", "1O", "!ambiguous"],
  ])("%s %s is %s", (type, printed, value) => expect(read(fieldOf(type), printed)).toBe(value));

  test("stay in the unit that their label asks for", () => {
    expect(read(fieldOf("decimal", { label: "产量（万件）" }), "3.5万件")).toBe("3.5");
  });
});

describe("dates", () => {
  test.each([
    "2026年3月5日",
    "2026 年 03 月 05 日",
    "__2026__年_3_月_5_日",
    "二〇二六年三月五日",
    "二零二六年三月五号",
    "２０２６．３．５",
    "2026/3/5",
    "20260305",
    "2026-03-05T10:00:00Z",
    "March 5th, 2026",
    "Thu, 05-MAR-26",
    "5th of March 2026",
    "5. März 2026",
    "5 mars 2026",
    "5 mrt. 2026",
    "05Mar2026 10:15",
  ])("%s", (printed) => expect(read(date, printed)).toBe("2026-03-05"));

  test.each([
    ["03/04/2026", {}, "!ambiguous"],
    ["03/04/2026", { locale: "en" }, "!ambiguous"],
    ["03/04/2026", { locale: "zh-CN" }, "!ambiguous"],
    ["03/04/2026", { locale: "en-US" }, "2026-03-04"],
    ["03/04/2026", { locale: "en-GB" }, "2026-04-03"],
    ["03.04.2026", { locale: "en-US" }, "!ambiguous"],
    ["03/04/2026", { locale: "en-US", ...conventionsOf("Due 25/04/2026") }, "2026-04-03"],
    ["03/04/2026", { locale: "en-US", ...conventionsOf("25/04/2026 04/25/2026") }, "!ambiguous"],
    ["03/04/2026", { locale: "en-GB", ...conventionsOf("Part 10-15-20") }, "2026-04-03"],
    ["25/12/201808:13", { locale: "en-US" }, "2018-12-25"],
    ["29/06/20188:26:57AM", {}, "2018-06-29"],
    ["REG #19-18/03/2018", {}, "2018-03-18"],
    ["0ct 3,2016", {}, "2016-10-03"],
    ["26/03/05", { locale: "zh-CN" }, "2026-03-05"],
    ["26/03/05", {}, "!ambiguous"],
    ["2026-02-30", {}, "!check_failed"],
    ["2026年3月", {}, "!ambiguous"],
    ["2026-03-051", {}, "!no_evidence"],
    ["    年  月  日", {}, "!blank"],
  ])("%s with %j is %s", (printed, context, value) => expect(read(date, printed, context)).toBe(value));

  test.each([
    ["2026年6月4日至2028年11月14日", "2026-06-04", "2028-11-14"],
    ["2026.06.04-2028.11.14", "2026-06-04", "2028-11-14"],
    ["2026年6月4日至11月14日", "2026-06-04", "2026-11-14"],
    ["June 4 – November 14, 2026", "2026-06-04", "2026-11-14"],
    ["4-14 June 2026", "2026-06-04", "2026-06-14"],
    ["20 Dec - 3 Jan 2027", "2026-12-20", "2027-01-03"],
    ["2026年6月4日至今", "2026-06-04", "!no_evidence"],
    ["自签订之日起至2028年11月14日", "!no_evidence", "2028-11-14"],
  ])("the period %s", (printed, start, end) => {
    const ends = ["start", "end"].map((take) => read(fieldOf("date", { range: { labels: ["期限"], take } }), printed));
    expect(ends).toEqual([start, end]);
  });

  test("reads whatever Intl prints", () => {
    const days = fc.date({ min: new Date("1975-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
    const locales = fc.constantFrom("en-US", "en-GB", "de-DE", "fr-FR", "nl-NL", "zh-CN");
    fc.assert(
      fc.property(days, locales, fc.constantFrom("full", "long", "medium", "short"), (day, locale, dateStyle) => {
        const printed = day.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
        expect(read(date, printed, { locale })).toBe(day.toISOString().slice(0, 10));
      }),
      seeded,
    );
  });
});

describe("choices", () => {
  const options = [
    { value: "national", label: "国家级" },
    { value: "provincial", label: "省部级", aliases: ["省级"] },
  ];
  test.each([
    ["省 级", "provincial"],
    ["National", "national"],
    ["□国家级 ☑省部级", "provincial"],
    ["国家级■ 省部级□", "national"],
    ["口国家级 √省部级", "provincial"],
    ["[x] 国家级 [ ] 省部级", "national"],
    ["国家级（ ） 省部级（√）", "provincial"],
    ["□国家级 □√省部级", "provincial"],
    ["□国家级 □省部级", "!blank"],
    ["□国家级 省部级", "!ambiguous"],
    ["☑国家级 ☑省部级", "!ambiguous"],
    ["国家级 √ 省部级", "!ambiguous"],
    ["其他 国家级√ 省部级", "!ambiguous"],
    ["国家级 省部级", "!ambiguous"],
    ["非国家级", "!ambiguous"],
    ["□国家级 ☑其他", "!no_evidence"],
    ["校级", "!no_evidence"],
  ])("%s is %s", (printed, value) => expect(read(fieldOf("enum", { options }), printed)).toBe(value));

  test.each([
    ["是", true],
    ["No", false],
    ["□是 ☑否", false],
    ["☑ Yes ☐ No", true],
    ["☑", true],
    ["☐ I agree", false],
    ["不同意", false],
    ["maybe", "!no_evidence"],
  ])("%s is %s", (printed, value) => expect(read(fieldOf("boolean"), printed)).toBe(value));
});

describe("identifiers and contacts", () => {
  test.each([
    ["cn_uscc", "9111 0000 6000 3734 1l", "91110000600037341L"],
    ["cn_uscc", "91110000600037341M", "!check_failed"],
    ["cn_id", "11010019820526815\n6", "110100198205268156"],
    ["cn_id", "1101001988****4659", "!masked"],
    ["cn_tax_id", "110108600037341", "110108600037341"],
    ["cn_tax_id", "9111000060003734", "!check_failed"],
    ["phone", "199 9777 8188", "19997778188"],
    ["phone", "+1 (555) 010-2030", "+1 (555) 010-2030"],
    ["phone", "138****1234", "!masked"],
    ["phone", "1999777818", "!check_failed"],
    ["phone", "19997778188 / 010-12345678", "!ambiguous"],
    ["email", "lab049@exam\nple.org", "lab049@example.org"],
    ["email", "lab 049@example.org", "!ambiguous"],
    ["email", "l***@example.org", "!masked"],
  ])("%s %j is %s", (type, printed, value) => expect(read(fieldOf(type), printed, { locale: "zh-CN" })).toBe(value));

  test("any one wrong character fails the check", () => {
    const codes = fc.constantFrom(["cn_uscc", "91110000600037341L"], ["cn_id", "11010019670525822X"]);
    fc.assert(
      fc.property(codes, fc.nat(17), fc.constantFrom(..."0123456789ABX".split("")), ([type, code], at, character) => {
        const changed = code.slice(0, at) + character + code.slice(at + 1);
        expect(deriveValue(fieldOf(type), changed).proven === true).toBe(changed === code);
      }),
      seeded,
    );
  });
});

describe("text", () => {
  test.each([
    ["万能材料试验\n机", "万能材料试验机"],
    ["Cable tray\n300 mm", "Cable tray 300 mm"],
    ["__王 小 明__", "王小明"],
    ["ＫＹ２０２６，一期", "KY2026，一期"],
    ["*餐饮服务*餐费", "*餐饮服务*餐费"],
    ["□男 ☑女", "女"],
    ["张*三", "!masked"],
    ["/", "!blank"],
  ])("%j is %s", (printed, value) => expect(read(fieldOf("text"), printed)).toBe(value));

  test("a pattern checks a value, and finds only whole tokens", () => {
    const code = fieldOf("text", { pattern: String.raw`^(\d{10}|\d{12})$` });
    expect(found(code, "No.123456789012, 1234567890123, A1234567890 码1234567890")).toEqual([
      "123456789012",
      "1234567890",
    ]);
    expect([read(code, "12345 67890"), read(code, "123")]).toEqual(["1234567890", "!check_failed"]);
  });

  test("a pattern that would backtrack for ever is answered", () => {
    expect(read(fieldOf("text", { pattern: "^(a+)+$" }), `${"a".repeat(5000)}!`)).toBe("!check_failed");
  });
});

test("any text gives a value or a reason, and places in order", () => {
  const pieces = fc.constantFrom(
    ..."0 1 25 2026 . , - / : ( ) ¥ 万 亿 元 角 壹 拾 零 点 年 月 日 至 Mar ☑ □ 是 @ * % k".split(" "),
    " ",
    "\n",
  );
  const types = fc.constantFrom("money", "integer", "decimal", "date", "boolean", "phone", "email", "cn_id", "text");
  fc.assert(
    fc.property(types, fc.array(pieces, { maxLength: 14 }), (type, parts) => {
      const text = parts.join("");
      const { value, flaw } = deriveValue(fieldOf(type), text);
      expect(value !== null || flaw !== undefined).toBe(true);
      expect(String(value)).not.toMatch(/NaN|undefined/);
      const edges = findValues(fieldOf(type), text).flatMap(({ start, end }) => [start, end]);
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
    { ...seeded, numRuns: 5000 },
  );
});
