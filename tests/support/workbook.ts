import { strToU8, zipSync } from "fflate";

/** `xml` is the cell's content as a program wrote it, and `format` a number format's code or built-in id. */
export type TestCell =
  string | number | null | { value?: number; format?: string | number; type?: string; xml?: string };

export interface TestSheet {
  name?: string;
  hidden?: boolean;
  rows: TestCell[][];
  merges?: string[];
}

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escape = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Written part by part, because libraries will not write the cells that cause trouble. */
export function workbook(...sheets: TestSheet[]): Buffer {
  const formats: (string | number)[] = [0];
  const strings: string[] = [];
  const cellXml = (cell: TestCell, reference: string) => {
    if (cell === null) return "";
    if (typeof cell === "string")
      return `<c r="${reference}" t="s"><v>${strings.push(`<si><t>${escape(cell)}</t></si>`) - 1}</v></c>`;
    const {
      value,
      format,
      type = "n",
      xml = `<v>${value}</v>`,
    } = typeof cell === "number" ? { value: cell } : cell;
    return `<c r="${reference}" t="${type}" s="${format ? formats.push(format) - 1 : 0}">${xml}</c>`;
  };
  const parts: Record<string, string> = {};
  sheets.forEach(({ rows, merges = [] }, index) => {
    const body = rows.map((cells, row) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
      return cells.length > 0 ? `<row r="${row + 1}">${xml.join("")}</row>` : "";
    });
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    parts[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet><sheetData>${body.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  });

  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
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
    (code, index) => `<xf numFmtId="${typeof code === "string" ? 164 + index : code}"/>`,
  );
  return zipOf({
    ...parts,
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
  });
}

export function zipOf(parts: Record<string, string>): Buffer {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
