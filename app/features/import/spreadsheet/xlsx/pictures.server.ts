import { pastLimit, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import type { Crop } from "~/platform/files/crop.server";
import { linkId, linksOf, readLinked, type Link } from "./links.server";
import type { Worksheet } from "./worksheet.server";
import { elementsOf, isSet, visitXml } from "./xml.server";
import type { Zip } from "./zip.server";

const EMU_PER_POINT = 12_700;
const ROWS_SPANNED = 200;
const ANCHORS = ["twoCellAnchor", "oneCellAnchor"];

export interface PlacedPicture {
  part: string;
  /** The numbers of the rows that it lies over, the most covered first. */
  rows: number[];
  column: number;
  crop: Crop | null;
  degrees: number;
}

interface Anchor {
  from: { row: number; rowOff: number; col: number };
  to: { row: number; rowOff: number; col: number } | null;
  height: number;
  pictures: (Pick<PlacedPicture, "crop" | "degrees"> & { id: string; isHidden: boolean })[];
}

/** Pictures that float over the cells. */
export function floatingPictures(drawing: Buffer, links: Link[], sheet: Worksheet): PlacedPicture[] {
  const parts = new Map(links.map(({ id, part }) => [id, part]));
  return readAnchors(drawing).flatMap((anchor) => {
    const { from, to, pictures } = anchor;
    if (sheet.hiddenColumns[from.col] && (!to || to.col === from.col || to.col === from.col + 1)) return [];
    const rows = coveredRows(anchor, sheet);
    return pictures.flatMap(({ id, isHidden, crop, degrees }) => {
      const part = parts.get(id);
      return part && !isHidden ? [{ part, rows, column: from.col, crop, degrees }] : [];
    });
  });
}

/** In-cell pictures. The chain of references is cell, metadata, rich value, link. */
export async function cellPictures(zip: Zip, links: Link[], sheet: Worksheet): Promise<PlacedPicture[]> {
  const listPart = links.find(({ type }) => type === "richValueRel")?.part;
  if (sheet.richCells.length === 0 || !listPart) return [];
  const parts = new Map((await linksOf(zip, listPart)).map(({ id, part }) => [id, part]));
  const listed = elementsOf(await zip.read(listPart), "rel", "richValueRels").map((rel) => linkId(rel));
  const metadata = await readLinked(zip, links, "sheetMetadata");
  const blocks = valueBlocks(metadata);
  const richIndexes = elementsOf(metadata, "rvb", "ext").map(({ i }) => Number(i));
  const linkIndexes = await pictureLinkIndexes(zip, links);

  return sheet.richCells.flatMap(({ row, column, metadata: number }) => {
    const richIndex = richIndexes[blocks[number - 1] ?? -1] ?? -1;
    const part = parts.get(listed[linkIndexes[richIndex] ?? -1] ?? "");
    return part && !sheet.hiddenColumns[column]
      ? [{ part, rows: [row + 1], column, crop: null, degrees: 0 }]
      : [];
  });
}

function valueBlocks(metadata: Buffer): number[] {
  const blocks: number[] = [];
  let isForValues = false;
  visitXml(metadata, {
    open(name, { v }, parent) {
      if (name === "bk") isForValues = parent === "valueMetadata";
      else if (name === "rc" && isForValues) blocks.push(Number(v));
    },
  });
  return blocks;
}

/** For each rich value, the position of its picture among the links, if it is a picture. */
async function pictureLinkIndexes(zip: Zip, links: Link[]): Promise<(number | undefined)[]> {
  const structures: string[][] = [];
  visitXml(await readLinked(zip, links, "rdRichValueStructure"), {
    open(name, { n = "" }) {
      if (name === "s") structures.push([]);
      else if (name === "k") structures.at(-1)?.push(n);
    },
  });
  const values: { keys: string[]; fields: number[] }[] = [];
  visitXml(await readLinked(zip, links, "rdRichValue"), {
    open(name, { s }) {
      if (name === "rv") values.push({ keys: structures[Number(s)] ?? [], fields: [] });
    },
    close(name, text) {
      if (name === "v") values.at(-1)?.fields.push(Number(text));
    },
  });
  return values.map(({ keys, fields }) => fields[keys.indexOf("_rvRel:LocalImageIdentifier")]);
}

function readAnchors(drawing: Buffer): Anchor[] {
  const anchors: Anchor[] = [];
  let anchor: Anchor | undefined;
  let picture: Anchor["pictures"][number] | undefined;
  let total = 0;
  visitXml(drawing, {
    open(name, attributes, parent = "") {
      if (ANCHORS.includes(name)) {
        anchor = { from: { row: 0, rowOff: 0, col: 0 }, to: null, height: 0, pictures: [] };
      } else if (!anchor) return;
      else if (name === "to") anchor.to = { ...anchor.from };
      else if (name === "ext" && ANCHORS.includes(parent)) anchor.height = Number(attributes.cy);
      else if (name === "pic") {
        if (++total > SHEET_LIMITS.pictures) throw pastLimit("pictures");
        picture = { id: "", isHidden: false, crop: null, degrees: 0 };
        anchor.pictures.push(picture);
      } else if (!picture) return;
      else if (name === "blip") picture.id = linkId(attributes, "embed");
      else if (name === "cNvPr") picture.isHidden = isSet(attributes.hidden);
      else if (name === "xfrm") picture.degrees = Number(attributes.rot ?? 0) / 60_000;
      else if (name === "srcRect") {
        const [left = 0, top = 0, right = 0, bottom = 0] = ["l", "t", "r", "b"].map(
          (side) => Math.max(0, Number(attributes[side]) || 0) / 100_000,
        );
        if (left + top + right + bottom > 0) picture.crop = { left, top, right, bottom };
      }
    },
    close(name, text, parent) {
      const corner = parent === "from" || parent === "to" ? anchor?.[parent] : null;
      if (corner && (name === "row" || name === "rowOff" || name === "col")) corner[name] = Number(text) || 0;
      else if (name === "pic") picture = undefined;
      else if (anchor && ANCHORS.includes(name)) {
        if (anchor.pictures.length > 0) anchors.push(anchor);
        anchor = undefined;
      }
    },
  });
  return anchors;
}

/** A picture often starts slightly in the row above its own, so rank the rows by overlap. */
function coveredRows({ from, to, height }: Anchor, sheet: Worksheet): number[] {
  const covered: { row: number; points: number }[] = [];
  let left = to ? Infinity : height / EMU_PER_POINT;
  for (let row = from.row; row <= (to?.row ?? Infinity) && covered.length < ROWS_SPANNED; row++) {
    const start = row === from.row ? from.rowOff / EMU_PER_POINT : 0;
    const end = row === to?.row ? to.rowOff / EMU_PER_POINT : sheet.heightOf(row);
    const points = Math.max(0, Math.min(left, end - start));
    covered.push({ row: row + 1, points });
    left -= points;
    if (!(left > 0)) break;
  }
  const most = Math.max(...covered.map(({ points }) => points));
  return covered
    .filter(({ points }) => points >= most / 2)
    .sort((a, b) => b.points - a.points)
    .map(({ row }) => row);
}
