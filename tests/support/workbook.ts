import { strFromU8, unzipSync, zipSync } from "fflate";

/** `xml` is the cell's content as a program wrote it, and `format` a number format's code or built-in id. */
export type TestCell =
  | string
  | number
  | null
  | { value?: number; format?: string | number; type?: string; xml?: string; bold?: boolean };

export interface TestSheet {
  name?: string;
  hidden?: boolean;
  rows: TestCell[][];
  merges?: string[];
  hiddenColumns?: number[];
  /** Attributes of the workbook's `calcPr`. */
  calc?: string;
  pictures?: TestPicture[];
  textBox?: string;
}

/** `top` and `height` are in rows, from the top of the sheet. `xml` goes beside the picture's link. */
export interface TestPicture {
  bytes: Buffer;
  top: number;
  height: number;
  column?: number;
  xml?: string;
}

const ROW_HEIGHT = 15 * 12_700;
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escape = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Written part by part, because libraries will not write the cells that cause trouble. */
export function workbook(...sheets: TestSheet[]): Buffer {
  const formats: (string | number)[] = [0];
  const strings: string[] = [];
  const boldStyles = new Set<number>();
  const cellXml = (cell: TestCell, reference: string) => {
    if (cell === null) return "";
    if (typeof cell === "string")
      return `<c r="${reference}" t="s"><v>${strings.push(`<si><t>${escape(cell)}</t></si>`) - 1}</v></c>`;
    const {
      value,
      format,
      bold,
      type = "n",
      xml = `<v>${value}</v>`,
    } = typeof cell === "number" ? { value: cell } : cell;
    const style = format || bold ? formats.push(format ?? 0) - 1 : 0;
    if (bold) boldStyles.add(style);
    return `<c r="${reference}" t="${type}" s="${style}">${xml}</c>`;
  };
  const parts: Record<string, string | Buffer> = {};
  sheets.forEach(({ rows, merges = [], hiddenColumns = [], pictures = [], textBox = "" }, index) => {
    const body = rows.map((cells, row) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
      return cells.length > 0 ? `<row r="${row + 1}">${xml.join("")}</row>` : "";
    });
    const hidden = hiddenColumns.map((at) => `<col min="${at + 1}" max="${at + 1}" hidden="1"/>`);
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    parts[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet><cols>${hidden.join("")}</cols><sheetData>${body.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
    if (pictures.length > 0 || textBox) Object.assign(parts, drawingParts(index, pictures, textBox));
  });

  const links = [
    ...sheets.map((_, index) => link(`r${index}`, "worksheet", `worksheets/sheet${index}.xml`)),
    link("s", "styles", "styles.xml"),
    link("t", "sharedStrings", "/xl/sharedStrings.xml"),
  ];
  const listed = sheets.map(
    ({ name = "Sayfa1", hidden }, index) =>
      `<sheet name="${name}" r:id="r${index}"${hidden ? ' state="hidden"' : ""}/>`,
  );
  const codes = formats.map((code, index) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + index}" formatCode="${escape(code)}"/>` : "",
  );
  const styles = formats.map(
    (code, index) =>
      `<xf numFmtId="${typeof code === "string" ? 164 + index : code}" fontId="${Number(boldStyles.has(index))}"/>`,
  );
  return zipOf({
    ...parts,
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets><calcPr ${sheets[0]?.calc ?? ""}/></workbook>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><fonts><font/><font><b/></font></fonts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
  });
}

function link(id: string, type: string, target: string) {
  return `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
}

function drawingParts(sheet: number, pictures: TestPicture[], textBox: string) {
  const anchors = pictures.map(
    ({ top, height, column = 5, xml = "" }, index) =>
      `<x:oneCellAnchor><x:from><x:col>${column}</x:col><x:row>${Math.floor(top)}</x:row><x:rowOff>${(top % 1) * ROW_HEIGHT}</x:rowOff></x:from>` +
      `<x:ext cy="${height * ROW_HEIGHT}"/><x:pic><a:blip r:embed="p${index}"/>${xml}</x:pic></x:oneCellAnchor>`,
  );
  const links = pictures.map((_, index) => link(`p${index}`, "image", `../media/${sheet}-${index}.png`));
  return {
    [`xl/worksheets/_rels/sheet${sheet}.xml.rels`]: `<Relationships>${link("d", "drawing", `../drawings/${sheet}.xml`)}</Relationships>`,
    [`xl/drawings/${sheet}.xml`]: `<x:wsDr>${anchors.join("")}<x:sp><a:p><a:t>${escape(textBox)}</a:t></a:p></x:sp></x:wsDr>`,
    [`xl/drawings/_rels/${sheet}.xml.rels`]: `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(pictures.map(({ bytes }, index) => [`xl/media/${sheet}-${index}.png`, bytes])),
  };
}

export function zipOf(parts: Record<string, string | Buffer>): Buffer {
  const files = Object.entries(parts).map(([name, content]) => [name, Buffer.from(content)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

/** Changes the number cell that holds `from`. */
export function withEdit(file: Buffer, from: number, to: number) {
  const parts = Object.fromEntries(
    Object.entries(unzipSync(file)).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  const list = parts["xl/worksheets/sheet1.xml"]!;
  const edited = list.replace(new RegExp(`(?<!t="s"[^>]*>)<v>${from}</v>`), `<v>${to}</v>`);
  if (edited === list) throw new Error(`No cell holds ${from}.`);
  return zipOf({ ...parts, "xl/worksheets/sheet1.xml": edited });
}
