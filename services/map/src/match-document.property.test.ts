import { builtinForm, builtinKeys } from "@formwright/forms/builtin";
import fc from "fast-check";
import { expect, it } from "vitest";
import { pagesOf } from "../../../fit/sketches.ts";
import { matchDocument } from "./match-document.ts";
import { suggestForm } from "./suggest-form.ts";

const PIECES = `项目名称 总投资 甲方 乙方 名称 合计 金额 发票号码 实施期限 建设目标 项目级别 联系人 姓名 购 买 方 Total Date Cash Change
  Invoice no # Address Bill to Ltd Road ： : （万元） ( ) ☑ □ 至 12.50 48 ¥ $ 2026年5月3日 3/5/26 壹佰圆整 一、 。 , ___ | +---+ 𠮷 林岚`;
const piece = fc.constantFrom(...PIECES.split(/\s+/), " ", "  ", "      ", "\n", "\n", "\n");
const page = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => `x\n${pieces.join("")}`);

it("proposes only places that are on the record's pages, whatever the text", () => {
  const forms = builtinKeys.map(builtinForm);
  const property = fc.property(
    fc.array(page, { maxLength: 3 }),
    fc.subarray(forms, { minLength: 1, maxLength: 2 }),
    (drawings, offered) => {
      const layouts = pagesOf(drawings);
      expect(suggestForm(layouts).key).not.toBe("");
      for (const { pages, candidates, tables } of matchDocument(offered, layouts, [])) {
        const spans = [
          ...candidates.flatMap(({ value }) => value),
          ...tables.flatMap(({ columns }) => columns.flatMap(({ header }) => header)),
          ...tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.flat())),
        ];
        const isInside = ({ page, start, end }) =>
          pages.includes(page) && start >= 0 && start < end && end <= layouts[page - 1].text.length;
        expect(spans.filter((span) => !isInside(span))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
