import type { Blob } from "node:buffer";
import type { Stream } from "node:stream";
import type { Feature } from "write-excel-file/node";
import { sanitizeTextContent } from "write-excel-file/utility";
import { t } from "~/locales/translate";
import type { Grid, GridCell } from "./grid.server";

const PAPER = { a3: 8, a4: 9 };
/** In characters. A wider sheet would print too small on A4. */
const MAX_A4_WIDTH = 200;

/** What write-excel-file has no option for: formulas' results, lists of choices, and the printed page. */
export function sheetParts(grid: Grid, sheetName: string, titleRow: number): Feature<Stream | Buffer | Blob> {
  const cells = new Map(
    grid.rows.flatMap((row, index) =>
      grid.columns.map(({ key }) => [grid.at(key, index + 1), row.cells[key]] as const),
    ),
  );
  const fit = '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';
  const titles = `<definedName name="_xlnm.Print_Titles" localSheetId="0">'${sheetName}'!$1:$${titleRow}</definedName>`;
  return {
    files: {
      transform: {
        "xl/worksheets/sheet{id}.xml": {
          transform: (xml) =>
            withResults(xml, cells)
              .replace("<sheetViews>", `${fit}$&`)
              .replace("<drawing ", (drawing) => choiceLists(cells) + printedPage(grid) + drawing),
        },
        "xl/workbook.xml": {
          transform: (xml) => xml.replace("<definedNames/>", () => `<definedNames>${titles}</definedNames>`),
        },
      },
    },
  };
}

/** A phone's preview and Excel's protected view calculate nothing. */
function withResults(xml: string, cells: Map<string, GridCell | undefined>): string {
  return xml.replace(
    /<c r="(\w+)"([^>]*)>(<f>[^<]*<\/f>)/g,
    (_, address: string, rest: string, formula: string) => {
      const value = cells.get(address)?.value;
      const type = typeof value === "string" ? ' t="str"' : "";
      return `<c r="${address}"${rest}${type}>${formula}<v>${sanitizeTextContent(String(value))}</v>`;
    },
  );
}

function choiceLists(cells: Map<string, GridCell | undefined>): string {
  const lists = [...cells].flatMap(([address, cell]) =>
    cell?.choices
      ? `<dataValidation type="list" showErrorMessage="1" sqref="${address}"><formula1>"${cell.choices.join(",")}"</formula1></dataValidation>`
      : [],
  );
  return lists.length > 0
    ? `<dataValidations count="${lists.length}">${lists.join("")}</dataValidations>`
    : "";
}

function printedPage({ columns }: Grid): string {
  const width = columns.reduce((sum, column) => sum + column.width, 0);
  const footer = `&R&8 ${t("paper:page", { page: "&P", pages: "&N" })}`;
  return [
    '<pageMargins left="0.4" right="0.4" top="0.4" bottom="0.6" header="0.2" footer="0.3"/>',
    `<pageSetup paperSize="${width > MAX_A4_WIDTH ? PAPER.a3 : PAPER.a4}" orientation="landscape" fitToWidth="1" fitToHeight="0"/>`,
    `<headerFooter><oddFooter>${sanitizeTextContent(footer)}</oddFooter></headerFooter>`,
  ].join("");
}
