import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { isCostTitle } from "~/features/import/spreadsheet/mapping.server";
import { bodyOf, type Table } from "~/features/import/spreadsheet/table";
import {
  specificationAt,
  type ReadSpecification,
  type SpecificationChoices,
} from "./specification-columns.server";
import { specificationIn, type SpecificationColumn } from "./specification-proposal.server";

/** Keeps the preview small. Others are offered as these are taken. */
const MOST_OFFERS = 50;
const CELLS_JUDGED = 200;

const PRIVATE_TITLE =
  /tedarik|supplier|vendor|fason|uretici|ithalatci|fiyat|price|tutar|iskonto|komisyon|toptan|musteri|dahili|gizli|internal|private|mail|telefon|\b(not|notu|notlar|notlari|notes?|yorum|kar|kari|karlilik|marj|marji|margin|prim|firma|firmasi|cari|satici|depo|raf yeri)\b/;
const MONEY = /[₺€$£]|\d ?(tl|try|eur|euro|usd)\b/i;

/** A column that is not read, or is read as a specification. */
export interface SpecificationOffer {
  position: number;
  isTaken: boolean;
  column: ReadSpecification;
  /** What the owner changed in the proposal. */
  correction?: Partial<SpecificationColumn>;
  /** A cost cannot be taken; the owner is warned of a private one. */
  risk: "cost" | "private" | null;
}

export interface Offering {
  table: Table;
  unread: number[];
  taken: Map<number, ReadSpecification>;
  corrections: SpecificationChoices;
  /** The positions that a Yönetici has mapped to Maliyet, in an Editör's file. */
  withheld: number[];
}

export function specificationOffers(offering: Offering, known: Known): SpecificationOffer[] {
  const { table, unread, taken, corrections, withheld } = offering;
  const body = bodyOf(table);
  const free = unread.filter((position) => {
    const cell = body.find(({ cells }) => cells[position])?.cells[position];
    return cell !== undefined && !/^https?:/.test(cell);
  });
  return [...taken.keys(), ...free.slice(0, MOST_OFFERS)]
    .sort((a, b) => a - b)
    .map((position) => ({
      position,
      isTaken: taken.has(position),
      column: taken.get(position) ?? specificationAt(table, position, known.specification),
      correction: taken.has(position) ? corrections[position] : undefined,
      risk: withheld.includes(position) ? "cost" : riskOf(table, position),
    }));
}

export function riskOf({ header, rows, typed }: Table, position: number): SpecificationOffer["risk"] {
  const title = header.titles[position] ?? "";
  if (isCostTitle(title)) return specificationIn(title) ? "private" : "cost";
  const holdsMoney = rows.slice(header.index + 1, header.index + CELLS_JUDGED).some((cells, index) => {
    const cell = typed[header.index + 1 + index]?.[position];
    return MONEY.test(`${cells[position] ?? ""} ${cell?.type === "number" ? cell.style.label : ""}`);
  });
  return header.hidden[position] || holdsMoney || PRIVATE_TITLE.test(titleKey(title)) ? "private" : null;
}
