// A model can quote any phrase for any field. With no label to go by, the phrase must at least be of the right kind.
import type { Field } from "@formwright/contracts/form";
import { labelsOf } from "@formwright/forms/labels";
import type { Stretch } from "@formwright/forms/values";
import type { Evidence } from "../claim.ts";
import type { Page } from "../page.ts";
import { leadOf, leftOf } from "./neighbours.ts";

const SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳欧司诸上";
const PERSON = new RegExp(
  `^(?:[${SURNAMES}]\\p{Script=Han}{1,2}|\\p{Script=Han}+·[\\p{Script=Han}·]+|(?:\\p{Lu}[\\p{L}'.-]* ?){1,4})$`,
  "u",
);
const ORGANISATION =
  /^[^,。:]{2,}(?:公司|集团|大学|中心|[院所校学局厂店社会部厅队站行馆室委府处园])$|^(?!.*\d{3})\p{Lu}\S*(?: (?:[\p{Lu}\d(&]\S*|of|and|for|the))*$/u;
const CODE = /^(?![\d,]+\.\d\d$)(?=.*\d)(?:[\w#][\w./-]{2,}|\S{0,10}[[〔(]\d{4}[\]〕)]\S{1,10})$/;
const PLACE = /^[^。:在于]*[省市区县镇乡村路街道号楼园室层栋座厦校院]$|^(?!.*\p{Script=Han}).*\p{Lu}/u;

interface Kind {
  asks(field: Field): boolean;
  shapes: RegExp[];
}

const ends = (field: Field, words: RegExp): boolean => words.test(field.label);

/** The first that a field asks for applies. */
const KINDS: Kind[] = [
  {
    asks: (field) => field.type === "org" || ends(field, /(?:单位|公司|机构|company|organi[sz]ation)(?:名称| name)?$/i),
    shapes: [ORGANISATION],
  },
  {
    asks: (field) =>
      /^(?:buyer|seller)\.name$/.test(field.means ?? "") ||
      ends(field, /(?:客户|供应商|[甲乙买卖]方|customer|client|supplier|vendor)(?:名称| name)?$/i),
    shapes: [ORGANISATION, PERSON],
  },
  { asks: (field) => ends(field, /(?:姓名|人|leader|manager|contact|person|author|signatory)$/i), shapes: [PERSON] },
  {
    asks: (field) => ends(field, /(?:[编单证]号|号码|代码|编码|\b(?:number|no\.?|code|id|order|reference))$/i),
    shapes: [CODE],
  },
  { asks: (field) => field.type === "address" || ends(field, /(?:地点|地址|address|location)$/i), shapes: [PLACE] },
];

const kindOf = (field: Field): Kind | undefined => KINDS.find((kind) => kind.asks(field));
const MAX_LABEL_LENGTH = 20;
const CLAUSE_REACH = 30;

/** Pairs of Chinese characters and the starts of longer words: what a sentence may share with a label. */
function cuesOf(field: Field): string[] {
  const names = [...labelsOf(field), field.description ?? ""].join(" ").toLowerCase();
  return Array.from(names.matchAll(/(?=(\p{Script=Han}{2}))|\b([a-z]{4})/gu), (cue) => cue[1] ?? cue[2]!);
}

/** Whether the clause hints at another field of the same kind and not at this one, as 请联系 does at 联系人. */
function pointsElsewhere({ fields }: Evidence, field: Field, clause: string): boolean {
  const isCued = (each: Field): boolean => cuesOf(each).some((cue) => clause.toLowerCase().includes(cue));
  return !isCued(field) && fields.values().some((other) => kindOf(other) === kindOf(field) && isCued(other));
}

/** Whether a value stands by some label, if not the field's: after a colon, or in the cell next to a short one. */
function isEntry(page: Page, value: Stretch): boolean {
  if (/:\s*$/.test(page.slice(leadOf(page, value.start)))) return true;
  const { cell, block, text } = page.homeAt(value.start);
  const left = cell && text.start === value.start ? leftOf(page, value.start) : undefined;
  const isPairs = block.kind === "table" && block.columns % 2 === 0 && (cell?.column ?? 0) % 2 === 1;
  return isPairs && left !== undefined && new RegExp(`^\\D{1,${MAX_LABEL_LENGTH}}$`).test(page.slice(left));
}

/** For a text that does not stand under the field's own label. `isColumn`: the field is a column of a table. */
export function isPlausibleText(
  evidence: Evidence,
  page: Page,
  field: Field,
  value: Stretch,
  isColumn: boolean,
): boolean {
  const text = page.slice(value).replace(/\s+/g, /\p{Script=Han}/u.test(page.slice(value)) ? "" : " ");
  const kind = kindOf(field);
  if (field.pattern) return true;
  if (kind && !kind.shapes.some((shape) => shape.test(text))) return false;
  if (isColumn) return true;
  if (isEntry(page, value)) return kind !== undefined || !/(?:公司|集团|\b(?:Ltd|LLC|Inc|GmbH)\.?)$/.test(text);

  const { block, cell, text: home } = page.homeAt(value.start);
  const isWholeHome = value.start === home.start && value.end >= home.end - 1;
  if (field.hint === "letterhead" && value.start < page.folded.length / 4) return true;
  if (
    field.type === "long_text" ||
    block.kind === "heading" ||
    (cell && isWholeHome) ||
    /^\s?:/.test(page.after(value.end, 2))
  )
    return false;
  const before = page.slice(leadOf(page, value.start));
  const after = /^[^,。;.!?\t]*/.exec(page.after(value.end, Math.min(CLAUSE_REACH, home.end - value.end)))![0];
  const isOwnLine = /(?:^|\n)$/.test(before) && /^(?:$|\n)/.test(after);
  if (kind) return !isOwnLine && !pointsElsewhere(evidence, field, before + after);
  // Of no known kind, it must be something that the sentence names, not a clause or a line of its own.
  const isNamed = /\p{Script=Han}/u.test(text) ? /["“「《为是称叫]\s?$/.test(before) : /[^\s.] $|["“]$/.test(before);
  return isNamed && !/[,。;]/.test(text);
}
