// What a good model would say of the prose applications among the fixtures.
const PROSE = {
  org_name: /^(\S+?)（统一/m,
  org_uscc: /信用代码为(\w+)/,
  apply_date: /）于(.+?)申报/,
  level: /申报(.{2}级)项目/,
  project_name: /项目“(.+?)”/,
  project_code: /编号([\w-]+)/,
  leader_name: /项目由(.+?)（/,
  leader_id: /身份证号(\w+)/,
  start_date: /计划自(.+?)起/,
  end_date: /起至(.+?)止/,
  site: /止，在(.+?)实施/,
  total_investment: /共需投入(.+?万元)/,
  grant_funding: /申请财政资金(.+?万元)/,
  self_funding: /其余(.+?万元)由单位自筹/,
  "contact.name": /请联系(.+?)，/,
  "contact.phone": /电话(\d+)/,
  "contact.email": /邮箱([\w.@]+\w)/,
};

export function honestReading(input: string): { key: string; row: number | null; value: string; snippet: string }[] {
  const text = input
    .replace(/^.*申报表/s, "")
    .replaceAll(/\s/g, "")
    .replaceAll("(", "（")
    .replaceAll(")", "）")
    .replaceAll(",", "，");
  return Object.entries(PROSE).flatMap(([key, pattern]) => {
    const [snippet, value] = pattern.exec(text) ?? [];
    return snippet && value ? [{ key, row: key.includes(".") ? 0 : null, value, snippet }] : [];
  });
}
