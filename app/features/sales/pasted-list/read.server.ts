import { readCsv } from "~/features/import/spreadsheet/csv.server";
import { containerOf } from "~/features/import/spreadsheet/file-type.server";
import { openWorkbook } from "~/features/import/spreadsheet/xlsx/workbook.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { intersection } from "~/features/catalogue/search/product-set";
import { searchProducts } from "~/features/catalogue/search/queries.server";
import { idsInOrder } from "~/features/catalogue/search/ranking.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { variantLabel } from "~/features/catalogue/products/variant";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { formatNumber } from "~/lib/numbers";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { MAX_CANDIDATES, MAX_LIST_LENGTH, MAX_SHEET_BYTES } from "./limits";
import type { Audience, Candidate, ListItem, ListReading, Match } from "./reading";

/** Throws a `Refusal` past a limit. */
export async function readPastedText(app: App, text: string, audience: Audience): Promise<ListReading> {
  if (text.length > MAX_LIST_LENGTH)
    throw new Refusal(t("site:pastedList.limits.length", { max: formatNumber(MAX_LIST_LENGTH) }));
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) throw new Refusal(t("site:pastedList.limits.lines", { max: MAX_LINES }));
  const reading: ListReading = { areas: [], items: [], skipped: [] };
  for (const line of lines) {
    const heading = /^(.+?)(?: için)?(?: [x×] ?(\d+))?:$/.exec(line);
    if (heading) {
      reading.areas.push({ name: heading[1] ?? "", multiplier: Number(heading[2] ?? 1) });
      continue;
    }
    const found = /^(\d+) (?:adet |[x×] )?| [x×] ?(\d+)$/.exec(line);
    const name = line.replace(found?.[0] ?? "", "");
    const item: ListItem = {
      text: line,
      name,
      area: reading.areas.at(-1)?.name ?? "",
      quantity: found ? Number(found[1] ?? found[2]) : null,
      unit: null,
      quantityDoubt: found ? null : "missing",
      note: "",
      dimensions: "",
      description: "",
      role: "required",
      match: await matchOf(app, name, audience),
    };
    reading.items.push(item);
  }
  return reading;
}

/** A CSV or XLSX file. Throws a `Refusal` past a limit, and for a file that cannot be read. */
export async function readUploadedSheet(app: App, bytes: Buffer, audience: Audience): Promise<ListReading> {
  if (bytes.length > MAX_SHEET_BYTES)
    throw new Refusal(t("site:pastedList.limits.bytes", { max: MAX_SHEET_BYTES / 1024 ** 2 }));
  const workbook = containerOf(bytes) === "zip" ? await openWorkbook(bytes) : null;
  const { rows } = workbook ? await workbook.read(workbook.sheetNames[0] ?? "") : readCsv(bytes).table;
  return readPastedText(app, rows.map((cells) => cells.join(" ")).join("\n"), audience);
}

async function matchOf(app: App, name: string, audience: Audience): Promise<Match> {
  const index = await getProductIndex(app);
  const { set, scores } = await searchProducts(app, index, name);
  const seen = intersection(set, audience === "buyer" ? index.sets.active : null);
  const ids = idsInOrder(index, seen, { order: index.orders.name, scores }, 0, MAX_CANDIDATES);
  const candidates = (await readStoredProducts(app.db.read, ids)).flatMap(({ id, draft }) =>
    (draft.variants.length > 0 ? draft.variants.filter(({ active }) => active) : [null]).map(
      (variant): Candidate => ({
        productId: id,
        variantId: variant?.id ?? null,
        finishIds: [],
        code: (variant ?? draft).code,
        name: draft.name,
        variant: variant ? variantLabel(draft.axes, variant.options) : "",
        finish: "",
        photoId: variant?.photoId ?? draft.photos[0]?.fileId ?? null,
        isActive: draft.active,
        note: "",
        doubts: [],
      }),
    ),
  );
  const kind = ids.length > 1 ? "products" : candidates.length > 1 ? "variants" : ids[0] ? "sure" : "none";
  return {
    kind,
    candidates: candidates.slice(0, MAX_CANDIDATES),
    hasMore: candidates.length > MAX_CANDIDATES,
  };
}
