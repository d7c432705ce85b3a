import { toMarkdown } from "@formwright/page/markdown";
import { expect, test } from "vitest";
import { sketch } from "./sketch.testkit.ts";

test("a ruled table keeps its merged and wrapped cells", () => {
  const layout = sketch(`
    一、基本情况
    +----------+--------------------+
    | 项目名称 | 高分辨率           |
    |          | 成像平台           |
    +----------+------+------+------+
    | 负责人   | 王芳 | 职称 |      |
    +----------+------+------+------+
    Signed: ______   Date: 2026-01-02`);
  expect(toMarkdown(layout).split("\n")).toEqual([
    "## 一、基本情况",
    "",
    "| 项目名称 | 高分辨率成像平台 |  |",
    "| --- | --- | --- |",
    "| 负责人 | 王芳 | 职称 |",
    "",
    "Signed: Date: 2026-01-02",
  ]);
});
