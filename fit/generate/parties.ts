// Lays out the letterhead and the name-and-address blocks.
import type { Block, Item } from "./data.ts";
import { div, escaped, type Look, tag } from "./look.ts";
import { layOut, pairOf } from "./pairs.ts";

/** The issuer's block, and the details that it leaves for the foot of the page. */
export function letterhead(look: Look, block: Block): { top: string; foot: string } {
  const { plan } = look;
  const { dice } = plan;
  const [issuer, ...details] = plan.labelled(block);
  const name = plan.value(issuer!);
  const lines = details.map((item) =>
    item.type === "address" ? div("", look.value(item)) : layOut(look, [pairOf(look, item)], "run", 1),
  );
  const legalForm = plan.language.lists.legal_form!.find((each) => name.text.endsWith(` ${each}`));
  const brand = legalForm && dice.chance(0.3) ? name.text.slice(0, -legalForm.length).trim() : undefined;
  if (brand) name.readings.push(brand);
  if (brand) lines.unshift(div("", escaped(name.text)));
  const size = look.isTill ? dice.pick([1, 1.2, 1.6]) : dice.pick([1, 1.2, 1.5, 1.8, 2.2]);
  const logo =
    !look.isTill && dice.chance(0.35) ? tag("span", "logo", "", `style="border-radius:${dice.between(0, 50)}%"`) : "";
  const slogan = dice.chance(0.3) ? div("slogan", escaped(plan.word("slogan"))) : "";
  const heading = div("issuer", logo + escaped(brand ?? name.text), `font-size:${size}em`);
  const isAtFoot = !look.isTill && dice.chance(0.25);
  const top = dice.chance(0.25) ? [slogan, heading] : [heading, slogan];
  return {
    top: div("letterhead", [...top, ...(isAtFoot ? [] : lines)]),
    foot: isAtFoot ? div("small imprint letterhead", lines) : "",
  };
}

/** An item named `KEY_…` is a detail of the party `KEY`. One block for each party. */
export function parties(look: Look, block: Block): string[] {
  const { plan } = look;
  const { dice } = plan;
  const detailsOf = (party: Item) => plan.labelled(block).filter(({ key }) => key.startsWith(`${party.key}_`));
  const style = dice.pick(["above", "above", "bar", "framed", "beside", "fields"]);
  const colon = dice.pick(["", look.colon]);
  return plan
    .labelled(block)
    .filter(({ key }) => !key.includes("_"))
    .map((party, at) => {
      const name = plan.value(party);
      const details = detailsOf(party);
      const heading = div("label", look.label(party) + colon);
      if (style === "fields") {
        const pairs = details.map((item) => pairOf(look, item, { isUnderHeading: true }));
        return div("party bar", [
          heading,
          layOut(
            look,
            [{ label: plan.word("name_label"), value: look.value(party), isLong: false }, ...pairs],
            look.layout(),
            1,
          ),
        ]);
      }
      const honoured =
        at === 0 && block.addressee && plan.language.lists.honorific
          ? `${name.text} ${plan.word("honorific")}`
          : name.text;
      name.readings.push(honoured);
      const lines = [
        div(dice.pick(["entry", "entry strong"]), escaped(honoured)),
        ...details.map((item) =>
          item.type === "address"
            ? div("entry", escaped(plan.value(item).text))
            : layOut(look, [pairOf(look, item, { isUnderHeading: true })], "run", 1),
        ),
      ];
      if (at === 0 && block.addressee && dice.chance(0.45))
        return div("window", [dice.chance(0.3) ? div("small", plan.word("mail_code")) : "", ...lines]);
      return div(`party ${style === "above" ? "" : style}`, [heading, div("", lines)]);
    });
}
