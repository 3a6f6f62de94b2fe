import { extractText } from "unpdf";
import type { EditorReply } from "~/features/sales/quote-admin/editor-action.server";
import { previewSending, sendQuote } from "~/features/sales/quote-admin/sending.server";
import { settle } from "~/features/sales/quote-admin/settled-lines";
import { runningDiscount, typedLineOf } from "~/features/sales/quote-admin/typed-lines";
import type { Step } from "~/features/sales/quote-admin/worksheet/steps";
import { readWorksheet } from "~/features/sales/quote-admin/worksheet/worksheet";
import { pdfOf } from "~/features/sales/quote-document/pdf.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { rowList, type Baseline } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { actor, addAccount } from "./app";
import { ADMIN } from "./command-line";
import { routeClient } from "./routes";

type Client = ReturnType<typeof routeClient>;
type Typed = Record<string, string | string[]>;

export const quoteOf = async (app: App, id: number) => (await findQuote(app.db.read, { id }, app.now()))!;

export async function signedInAdmin(app: App, dataDir: string) {
  await addAccount(dataDir);
  const client = routeClient(app);
  await client.post("/admin/login", ADMIN);
  return client;
}

/** The editor as a browser without JavaScript holds it: each reply becomes the next form. */
export async function openEditor(client: Client, quoteId?: number) {
  const address = quoteId ? `/admin/quotes/${quoteId}/edit` : "/admin/quotes/new";
  const { baseline } = ((await client.get(address)).data as { stored: { baseline: Baseline } }).stored;
  let form: Record<string, unknown> = {
    ...baseline.values,
    name: "Kafe",
    baseline: JSON.stringify(baseline),
  };
  const lines = () => rowList(form.lines).map(typedLineOf);

  async function post(typed: Typed) {
    const { lines: _lines, areas, payment_plan, ...others } = form;
    const inputs = Object.entries({
      lines: lines(),
      areas: rowList(areas),
      payment_plan: rowList(payment_plan),
    }).flatMap(([list, rows]) =>
      rows.flatMap((row, index) =>
        Object.entries(row).map(([name, value]) => [`${list}[${index}].${name}`, value]),
      ),
    );
    const fields = { ...others, ...Object.fromEntries(inputs), ...typed } as Typed;
    const body = Object.entries(fields).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, value]),
    );
    const answer = await client.post(address, new URLSearchParams(body));
    const reply = answer.data as EditorReply | undefined;
    form = reply?.result.initialValue ?? form;
    return { reply, location: answer.headers.get("Location") };
  }
  const refresh = async (typed: Typed) =>
    (await post({ ...typed, __intent__: JSON.stringify({ type: "validate", payload: {} }) })).reply!;
  const take = async (step: Step, typed: Typed = {}) =>
    (await post({ ...typed, step: JSON.stringify(step) })).reply!;

  return {
    lines,
    post,
    /** As the screen sums them. */
    totals() {
      const { sheet, lines: settled } = settle(readWorksheet(form), {}, {});
      return totalsOf(settled, runningDiscount(sheet.inputs.discount_kind, sheet.inputs.discount, DOMESTIC));
    },
    prices: () => lines().map(({ price }) => price),
    refresh,
    take,
    remove: (index: number) => take({ type: "line", verb: "remove", index }),
    /** Adds the first thing that a search offers. */
    async add(search: string) {
      const { found } = await refresh({ search });
      await take({ type: "add", line: found!.products[0]!.choices[0]!.line }, { search: "" });
    },
    /** Gives the quote's id. */
    async save(typed: Typed = {}) {
      const { reply, location } = await post(typed);
      if (!location) throw new Error(JSON.stringify(reply?.result.error));
      return Number(/\d+/.exec(location)![0]);
    },
  };
}

/** What the buyer's page lays out, and the text of its PDF. */
export async function paperOf(app: App, token: string) {
  const { paper } = (await findBuyerView(app, token, null)) as OfferView;
  return { paper, text: await pdfText(await pdfOf(app, paper)) };
}

export async function pdfText(pdf: Buffer) {
  return (await extractText(new Uint8Array(pdf))).text.join(" ").replace(/\s+/g, " ");
}

/** Sends the draft, or re-issues an expired quote. */
export async function sendLatest(app: App, id: number, mailTo: string | null = null) {
  const { version, offer } = (await previewSending(app, await quoteOf(app, id)))!;
  const { totalKurus } = totalsOf(offer.lines, offer.discount);
  await sendQuote(app, actor, id, { version, totalKurus, mailTo, prices: "kept" });
  return quoteOf(app, id);
}
