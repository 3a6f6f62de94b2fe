import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { newSheet } from "~/features/content/pdf/sheet.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { drawCatalogue } from "./catalogue.server";
import { readPrintContent } from "./content.server";
import type { PrintOrder, PrintProgress } from "./order";
import { drawPriceList } from "./price-list.server";
import { writePriceSheet } from "./price-sheet.server";

/** `file` appears only once it is whole. */
export async function printTo(
  app: App,
  order: PrintOrder,
  file: string,
  report: (progress: PrintProgress) => void,
): Promise<void> {
  const content = await readPrintContent(app, order);
  const partial = `${file}.part`;
  try {
    if (order.kind === "priceSheet") await writePriceSheet(content, partial);
    else {
      const isCatalogue = order.kind === "catalogue";
      const sheet = await newSheet(app, {
        Title: `${content.brand} · ${t(isCatalogue ? "paper:print.catalogue" : "paper:print.priceList")}`,
        Author: content.brand,
      });
      const draw = async (): Promise<void> => {
        await (isCatalogue ? drawCatalogue : drawPriceList)(app, sheet, content, report);
        sheet.end();
      };
      await Promise.all([pipeline(sheet, createWriteStream(partial)), draw()]);
    }
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
