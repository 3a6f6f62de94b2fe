import { pastLimit, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { linkId, linksOf, readLinked } from "./links.server";
import { cellPictures, floatingPictures, type PlacedPicture } from "./pictures.server";
import { readStyles } from "./styles.server";
import { readWorksheet, type Worksheet } from "./worksheet.server";
import { elementsOf, isSet, textsOf } from "./xml.server";
import { damaged, openZip, type Zip } from "./zip.server";

export interface Workbook {
  /** Hidden sheets and charts are left out. */
  sheetNames: string[];
  hiddenNames: string[];
  read(name: string, rowsWanted?: number): Promise<Worksheet>;
  overlays(name: string, sheet: Worksheet): Promise<Overlays>;
  readPicture: (part: string) => Promise<Buffer>;
}

interface Overlays {
  pictures: PlacedPicture[];
  textBoxes: string[];
  comments: string[];
}

/**
 * Our own reader, because libraries omit the number format that tells 10% from 0.1, 00420 from 420 and euros from
 * lira.
 */
export async function openWorkbook(bytes: Buffer, unpackedBytes?: number): Promise<Workbook> {
  const zip = await openZip(bytes, unpackedBytes);
  const main = await mainPart(zip);
  const mainXml = await zip.read(main);
  const links = await linksOf(zip, main);

  const sheetLinks = new Map(links.filter(({ type }) => type === "worksheet").map((link) => [link.id, link]));
  const sheets = elementsOf(mainXml, "sheet", "sheets").flatMap(({ name = "", state, ...rest }) => {
    const part = sheetLinks.get(linkId(rest))?.part;
    return part ? [{ name, part, isVisible: (state ?? "visible") === "visible" }] : [];
  });
  if (!sheets.some(({ isVisible }) => isVisible))
    throw new Refusal(t(sheets.length > 0 ? "sheet:file.empty" : "sheet:file.wrongType"));
  if (new Set(sheets.map(({ part }) => part.toLowerCase())).size < sheets.length) throw damaged();
  const parts = new Map(sheets.map(({ name, part }) => [name, part]));

  const shared = {
    strings: allTexts(await readLinked(zip, links, "sharedStrings"), "si"),
    styles: readStyles(await readLinked(zip, links, "styles")),
    isComputed: isComputed(mainXml),
  };
  return {
    sheetNames: sheets.filter(({ isVisible }) => isVisible).map(({ name }) => name),
    hiddenNames: sheets.filter(({ isVisible }) => !isVisible).map(({ name }) => name),
    read: async (name, rowsWanted) =>
      readWorksheet(await zip.read(parts.get(name) ?? ""), shared, rowsWanted),
    async overlays(name, sheet) {
      const own = await linksOf(zip, parts.get(name) ?? "");
      const drawing = await readLinked(zip, own, "drawing");
      const drawingPart = own.find(({ type }) => type === "drawing")?.part;
      const floating = drawingPart ? floatingPictures(drawing, await linksOf(zip, drawingPart), sheet) : [];
      return {
        pictures: [...(await cellPictures(zip, links, sheet)), ...floating],
        textBoxes: allTexts(drawing, "p"),
        comments: allTexts(await readLinked(zip, own, "comments"), "comment"),
      };
    },
    // A picture may be a link to a file that stayed on the owner's computer.
    readPicture: async (part) =>
      zip.names.has(part.toLowerCase()) ? zip.read(part, "pictureBytes") : Buffer.alloc(0),
  };
}

async function mainPart(zip: Zip): Promise<string> {
  if ([...zip.names].some((name) => name.endsWith(".iwa") || name.endsWith("index.zip")))
    throw new Refusal(t("sheet:file.numbers"));
  if (zip.names.has("content.xml")) throw new Refusal(t("sheet:file.openDocument"));
  const linked = (await linksOf(zip, "")).find(({ type }) => type === "officeDocument")?.part;
  const main = linked ?? "xl/workbook.xml";
  if (!main.endsWith(".xml") || !(linked || zip.names.has(main)))
    throw new Refusal(t("sheet:file.wrongType"));
  return main;
}

/** A program that cannot compute formulas stores 0 or an old result, and asks the spreadsheet to do it on opening. */
function isComputed(mainXml: Buffer): boolean {
  const [settings = {}] = elementsOf(mainXml, "calcPr", "workbook");
  const { fullCalcOnLoad, calcCompleted = "1", calcMode, calcOnSave = "1" } = settings;
  return !isSet(fullCalcOnLoad) && isSet(calcCompleted) && (calcMode !== "manual" || isSet(calcOnSave));
}

function allTexts(xml: Buffer, container: string): string[] {
  const texts: string[] = [];
  textsOf(xml, container, (text) => {
    if (texts.push(text) > SHEET_LIMITS.cells) throw pastLimit("cells");
  });
  return texts;
}
