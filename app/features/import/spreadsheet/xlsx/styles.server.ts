import { getFormatFromId } from "numfmt";
import { numberStyleOf, type NumberStyle } from "./number-style";
import { elementsOf, isSet, visitXml } from "./xml.server";

export interface CellStyle {
  number: NumberStyle;
  isBold: boolean;
}

/** Indexed by a cell's style number. */
export function readStyles(xml: Buffer): CellStyle[] {
  const codes = new Map(
    elementsOf(xml, "numFmt", "numFmts").map((format) => [format.numFmtId, format.formatCode]),
  );
  const boldFonts = readBoldFonts(xml);
  const numbers = new Map<string, NumberStyle>();
  return elementsOf(xml, "xf", "cellXfs").map(({ numFmtId: id = "0", fontId }) => {
    const number = numbers.get(id) ?? numberStyleOf(codes.get(id) ?? getFormatFromId(Number(id), "tr"));
    numbers.set(id, number);
    return { number, isBold: boldFonts.has(Number(fontId)) };
  });
}

function readBoldFonts(xml: Buffer): Set<number> {
  const bold = new Set<number>();
  let count = 0;
  let font = -1;
  visitXml(xml, {
    open(name, { val = "1" }, parent) {
      if (name === "font") font = parent === "fonts" ? count++ : -1;
      else if (name === "b" && isSet(val)) bold.add(font);
    },
  });
  return bold;
}
