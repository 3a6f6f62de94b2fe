import { cpSync } from "node:fs";
import path from "node:path";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { DocumentSheet } from "~/features/sales/quote-document/document-sheet";
import { pdfOf } from "~/features/sales/quote-document/pdf.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { FORMATS } from "../support/format-fixture";

/** Each line of print, from the place where it starts. */
async function printOf(file: Buffer) {
  const pdf = await getDocumentProxy(new Uint8Array(file));
  let print = "";
  for (let page = 1; page <= pdf.numPages; page++) {
    for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
      if (!("str" in item) || !item.str.trim()) continue;
      const [x, y] = (item.transform as number[]).slice(4).map(Math.round);
      print += `${page}:${x},${y} ${item.str}\n`;
    }
  }
  return print;
}

// The expected text was written by the code from before areas, options and signatures. Never update it.
test("a revision that 0.1.0 sent reads as it did, on the page and in the PDF", async () => {
  const dataDir = tempFolder();
  cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
  const { app } = openTestApp(dataDir);
  const sent = await app.db.read
    .selectFrom("quoteRevisions")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .select(["token", "revision"])
    .where("sentAt", "is not", null)
    .orderBy("quoteRevisions.id")
    .execute();
  const { id } = await app.db.read.selectFrom("users").select("id").executeTakeFirstOrThrow();
  await app.db.write((tx) => tx.updateTable("quotes").set({ assigneeId: id }).execute());

  let text = "";
  for (const { token, revision } of sent) {
    const { paper } = (await findBuyerView(app, token, revision)) as OfferView;
    const page = renderToStaticMarkup(createElement(DocumentSheet, { paper }));
    text += `${page.replace(/(<[^>]+>)+/g, "|")}\n${await printOf(await pdfOf(app, paper))}\n`;
  }
  await expect(text).toMatchFileSnapshot("../fixtures/quotes-of-0.1.0.txt");
});
