import {
  SAMPLE_SERVICE_VAT_PERCENT,
  sampleQuotes,
  sampleQuoteTerms,
  type SampleFreeLine,
  type SampleLine,
  type SampleOffer,
  type SampleQuote,
} from "@database/sample/quotes";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { findCodeHolders } from "~/features/catalogue/products/codes.server";
import { DAY, dayOf, HOUR } from "~/lib/dates";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import { recordAnswer } from "./answers.server";
import { sectionsOf, type Area } from "./areas";
import { linesFrom, readCatalogue } from "./catalogue-lines.server";
import { DOMESTIC } from "./export-terms";
import { quantitiesOf } from "./quantities";
import { findQuote } from "./queries.server";
import { BLANK_LINE, REQUEST, settledLines, type QuoteLine } from "./quote";
import { quoteTermsSetting } from "./settings.server";
import { NO_DISCOUNT } from "./totals";
import { freezeDraft, insertQuote, SAMPLE_SERIES, writeRevision } from "./writes.server";

const BLANK_DETAILS = { email: "", company: "", city: "", address: "", taxOffice: "", taxNumber: "" };

function earlier(change: Change, hours: number): Change {
  return { ...change, at: change.at - hours * HOUR };
}

async function writeQuote(change: Change, sample: SampleQuote): Promise<void> {
  const { status, neededInDays, areas = [], note = "", privateNotes = "" } = sample;
  const { id } = await insertQuote(
    earlier(change, sample.hoursAgo),
    { ...BLANK_DETAILS, ...sample.customer, ...sample.taxDetails },
    {
      status: "new",
      neededBy: neededInDays ? dayOf(change.at + neededInDays * DAY) : null,
      note,
      consentText: t("site:inbox.notice"),
    },
  );
  const lines = await linesOf(
    change,
    sample.lines.filter(({ role }) => !role),
    areas,
    "buyer",
  );
  await writeRevision(change, id, REQUEST, {
    ...DOMESTIC,
    ...sampleQuoteTerms,
    lines,
    areas,
    discount: NO_DISCOUNT,
  });
  for (const [index, offer] of sample.offers.entries())
    await writeOffer(change, id, index + 1, { lines: sample.lines, areas, ...offer });
  await change.tx
    .updateTable("quotes")
    .set({ status, privateNotes, lostReason: sample.lostReason })
    .where("id", "=", id)
    .execute();
  if (sample.order) await writeOrder(change, id, sample.order);
}

async function writeOrder(
  { tx, at }: Change,
  quoteId: number,
  order: NonNullable<SampleQuote["order"]>,
): Promise<void> {
  const deliveredAt = at - order.deliveredHoursAgo * HOUR;
  await tx
    .updateTable("orders")
    .set({ stage: "delivered", deliveredAt })
    .where("quoteId", "=", quoteId)
    .execute();
  const { latestAmount } = await tx
    .selectFrom("quotes")
    .select("latestAmount")
    .where("id", "=", quoteId)
    .executeTakeFirstOrThrow();
  let [percent, paid] = [0, 0];
  for (const payment of order.payments) {
    const amountKurus = Math.round((latestAmount * (percent += payment.percent)) / 100) - paid;
    const createdAt = at - payment.hoursAgo * HOUR;
    await tx
      .insertInto("payments")
      .values({ quoteId, amountKurus, paidOn: dayOf(createdAt), note: "", createdAt })
      .execute();
    paid += amountKurus;
  }
}

async function writeOffer(
  change: Change,
  id: number,
  revision: number,
  offer: SampleOffer & { lines: SampleLine[]; areas: Area[] },
): Promise<void> {
  const { areas, freeLines = [], discount = NO_DISCOUNT, remarks = "", reply } = offer;
  const all = [...(await linesOf(change, offer.lines, areas, "seller")), ...freeLines.map(freeLine)];
  const lines = sectionsOf(all, areas).flatMap((section) => section.lines.map(({ line }) => line));
  await writeRevision(change, id, revision, {
    ...DOMESTIC,
    ...sampleQuoteTerms,
    remarks,
    lines,
    areas,
    discount,
  });
  const quote = await findQuote(change.tx, { id }, change.at);
  if (offer.isUnsent || !quote?.draft) return;
  await freezeDraft(earlier(change, offer.hoursAgo), quote, quote.draft);
  const sent = await findQuote(change.tx, { id }, change.at);
  if (reply && sent) await recordAnswer(earlier(change, reply.hoursAgo), sent, reply.answer, reply.note);
}

async function linesOf(
  { tx, at }: Change,
  samples: SampleLine[],
  areas: Area[],
  audience: "buyer" | "seller",
): Promise<QuoteLine[]> {
  const holders = await findCodeHolders(
    tx,
    samples.map(({ code }) => code),
  );
  const finishes = await listFinishes(tx);
  const ids = holders.map(({ productId }) => productId);
  const lineOf = linesFrom(await readCatalogue(tx, ids), audience, at);
  const picks = samples.map(({ code, finish, discountSteps = [], ...sample }) => {
    const { productId = 0, variantId = null } =
      holders.find(({ codeKey }) => codeKey === foldCase(code)) ?? {};
    const steps = audience === "seller" ? discountSteps : [];
    return { ...BLANK_LINE, ...sample, code, finish, productId, variantId, discountSteps: steps };
  });
  const quantityOf = quantitiesOf(settledLines({ lines: picks, areas }));
  return picks.map((pick) => {
    const { code, finish, area, role, discountSteps } = pick;
    const finishIds = finishes
      .filter((each) => finish.split(" · ").includes(finishLabel(each)))
      .map(({ id }) => id);
    const line = lineOf({ ...pick, finishIds }, quantityOf(pick.productId));
    if (line?.finish !== finish) throw new Error(`The sample lacks ${code}, or its finish.`);
    return { ...line, area, role, discountSteps };
  });
}

function freeLine(sample: SampleFreeLine): QuoteLine {
  return { ...BLANK_LINE, vatPercent: SAMPLE_SERVICE_VAT_PERCENT, ...sample };
}

/** Sending copies the company's details, so this part comes after those that write them. */
export const quotesSample: SamplePart = {
  prepare: () =>
    Promise.resolve(async (change) => {
      await quoteTermsSetting.write(change, sampleQuoteTerms);
      for (const sample of sampleQuotes) await writeQuote(change, sample);
    }),
  async remove({ tx }) {
    await tx.deleteFrom("quotes").where("isSample", "=", 1).execute();
    await tx.deleteFrom("quoteNumbers").where("series", "=", SAMPLE_SERIES).execute();
  },
};
