import path from "node:path";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { EVERYTHING, type PrintOrder } from "~/features/content/print/order";
import { printTo } from "~/features/content/print/render.server";
import { splitPath } from "~/features/import/spreadsheet/structure/category-paths";
import type { Language } from "~/lib/language";
import { foldText } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { Refusal } from "~/platform/refusal";
import { progress } from "./progress";
import { withApp } from "./with-app";

interface Options {
  out: string;
  category?: string;
  language: Language;
  prices: boolean;
}

export async function runPrint(
  what: "catalogue" | "price-list",
  { out, category, language, prices }: Options,
): Promise<void> {
  const isSheet = path.extname(out).toLowerCase() === ".xlsx";
  if (what === "catalogue" && isSheet)
    throw new Refusal("A catalogue is a PDF. Only a price list can be XLSX.");
  if (what !== "catalogue" && !prices)
    throw new Refusal("--no-prices is for the catalogue. A price list always has prices.");
  await withApp(async (app) => {
    const order: PrintOrder = {
      ...EVERYTHING,
      kind: what === "catalogue" ? "catalogue" : isSheet ? "priceSheet" : "priceList",
      categoryId: category ? await categoryIdOf(app, category) : null,
      withPrices: prices,
    };
    const show = progress("Products");
    await inLanguage(language, () => printTo(app, order, out, ({ done, total }) => show(done, total)));
    console.log(`Wrote ${out}.`);
    if (what === "catalogue" && !(await mailOrigin(app)))
      console.log("It has no links or QR codes, because the site's address is unknown. Set PUBLIC_URL.");
  });
}

/** By its path, or by its name if no other has it. */
async function categoryIdOf(app: App, text: string): Promise<number> {
  const tree = await getCategoryTree(app);
  const wanted = foldText(splitPath(text).join(" > "));
  const pathOf = (id: number): string => pathText(tree.pathOf(id));
  const byPath = tree.all.filter(({ id }) => foldText(pathOf(id)) === wanted);
  const found = byPath.length > 0 ? byPath : tree.all.filter(({ name }) => foldText(name) === wanted);
  const [only, other] = found;
  if (!only) throw new Refusal(`There is no category "${text}".`);
  if (other)
    throw new Refusal(
      `Several categories are called "${text}". Give one of: ${found.map(({ id }) => pathOf(id)).join("; ")}.`,
    );
  return only.id;
}
