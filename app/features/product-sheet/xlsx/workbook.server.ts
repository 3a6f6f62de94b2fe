import path from "node:path";
import { pastLimit, SHEET_LIMITS } from "~/features/product-sheet/limits";
import { cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { unescapeCellText } from "./escapes";
import { builtInFormat, numberStyleOf, type NumberStyle } from "./number-style";
import { readWorksheet, type Worksheet } from "./worksheet.server";
import { elementsOf, visitXml } from "./xml.server";
import { damaged, openZip, type Zip } from "./zip.server";

export interface Workbook {
  /** Hidden sheets and charts are left out. */
  sheetNames: string[];
  hiddenNames: string[];
  read(name: string, rowsWanted?: number): Worksheet;
}

interface Link {
  id: string;
  type: string;
  part: string;
}

/** Libraries give a cell's value without its format, which tells 10% from 0.1, 00420 from 420 and euros from lira. */
export function openWorkbook(bytes: Buffer): Workbook {
  const zip = openZip(bytes);
  const main = mainPart(zip);
  const links = linksOf(zip, main);
  const partOf = (wanted: string): Buffer => {
    const link = links.find(({ type }) => type === wanted);
    return link && zip.names.includes(link.part.toLowerCase()) ? zip.read(link.part) : Buffer.alloc(0);
  };

  const unread = new Map(links.filter(({ type }) => type === "worksheet").map(({ id, part }) => [id, part]));
  const parts = new Map<string, string>();
  const hiddenNames: string[] = [];
  for (const { name = "", state = "visible", ...rest } of elementsOf(zip.read(main), "sheet", "sheets")) {
    const part = unread.get(Object.entries(rest).find(([key]) => key.endsWith(":id"))?.[1] ?? "");
    if (part && state === "visible") parts.set(name, part);
    else if (part) hiddenNames.push(name);
  }
  if (parts.size === 0)
    throw new Refusal(t(hiddenNames.length ? "sheet:file.empty" : "sheet:file.wrongType"));
  if (new Set([...parts.values()].map((part) => part.toLowerCase())).size < parts.size) throw damaged();

  const shared = { strings: readStrings(partOf("sharedStrings")), styles: readStyles(partOf("styles")) };
  return {
    sheetNames: [...parts.keys()],
    hiddenNames,
    read: (name, rowsWanted) => readWorksheet(zip.read(parts.get(name) ?? ""), shared, rowsWanted),
  };
}

function mainPart(zip: Zip): string {
  if (zip.names.some((name) => name.endsWith(".iwa") || name.endsWith("index.zip")))
    throw new Refusal(t("sheet:file.numbers"));
  if (zip.names.includes("content.xml")) throw new Refusal(t("sheet:file.openDocument"));
  const linked = linksOf(zip, "").find(({ type }) => type === "officeDocument")?.part;
  const main = linked ?? zip.names.find((name) => name === "xl/workbook.xml");
  if (!main?.endsWith(".xml")) throw new Refusal(t("sheet:file.wrongType"));
  return main;
}

function linksOf(zip: Zip, part: string): Link[] {
  const { dir, base } = path.posix.parse(part);
  const name = path.posix.join(dir, "_rels", `${base}.rels`);
  if (!zip.names.includes(name.toLowerCase())) return [];
  return elementsOf(zip.read(name), "Relationship", "Relationships").map(
    ({ Id: id = "", Type: type = "", Target: target = "" }) => ({
      id,
      type: path.posix.basename(type),
      part: path.posix.resolve("/", dir, target).slice(1),
    }),
  );
}

function readStrings(xml: Buffer): string[] {
  const strings: string[] = [];
  let runs = "";
  visitXml(xml, {
    close(name, text, parent) {
      // rPh is a pronunciation guide, which the cell does not show.
      if (name === "t" && parent !== "rPh") runs += text;
      if (name !== "si") return;
      if (strings.push(cleanText(unescapeCellText(runs))) > SHEET_LIMITS.cells) throw pastLimit("cells");
      runs = "";
    },
  });
  return strings;
}

function readStyles(xml: Buffer): NumberStyle[] {
  const codes = new Map(
    elementsOf(xml, "numFmt", "numFmts").map((format) => [format.numFmtId, format.formatCode]),
  );
  const styles = new Map<string, NumberStyle>();
  return elementsOf(xml, "xf", "cellXfs").map(({ numFmtId: id = "0" }) => {
    const style = styles.get(id) ?? numberStyleOf(codes.get(id) ?? builtInFormat(Number(id)));
    styles.set(id, style);
    return style;
  });
}
