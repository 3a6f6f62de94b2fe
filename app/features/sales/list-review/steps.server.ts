import { readFile } from "node:fs/promises";
import { MAX_CANDIDATES, MAX_SHEET_BYTES } from "~/features/sales/pasted-list/limits";
import { readPastedText, readUploadedSheet } from "~/features/sales/pasted-list/read.server";
import type { Audience, ListReading } from "~/features/sales/pasted-list/reading";
import { typedValues } from "~/lib/forms";
import { cleanLine, cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { explainFailure } from "~/platform/failures.server";
import { findPictures } from "~/platform/files/images.server";
import type { Body, UploadLimits } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import { chosenList, postedAnswers, startingAnswers, type Answered, type ChosenList } from "./answers";
import type { PasteScreen } from "./review";
import { seal, unseal } from "./seal.server";

export const SHEET_UPLOAD: UploadLimits = { maxFiles: 1, maxBytes: MAX_SHEET_BYTES };

// With the longest text and the answers, this stays within what a form may send.
const MAX_SEALED_LENGTH = 500_000;
// A long list of vague lines would otherwise be a page of 6,000 photos.
const CANDIDATES_A_PAGE = 2000;
const MAX_SHEET_NAME_LENGTH = 100;

interface Source {
  reading: ListReading;
  sheetName: string;
  /** Of the text that was in the form when it was read. */
  listHash: string;
  /** Tells this reading from another of the same list. */
  key: string;
}

type Open = Source & Answered & { sealed: string };

interface Steps<Done> {
  audience: Audience;
  /** May refuse one more reading. */
  beforeReading?: () => Promise<void>;
  /** Fits a reading to the basket or the draft that it is for. */
  prepare: (reading: ListReading) => Promise<ListReading>;
  /** `key` is the same when the same review is sent twice. */
  add: (list: ChosenList, key: string) => Promise<Done>;
}

export interface Shown {
  screen: PasteScreen;
  status: number;
}

/** Reads the form's list or sheet, or adds what was reviewed. On any trouble the screen comes back as it was sent. */
export async function takePasteStep<Done>(
  app: App,
  { fields, files: [sheet], writeError }: Body,
  { audience, beforeReading, prepare, add }: Steps<Done>,
): Promise<Shown | { done: Done }> {
  const values = typedValues(fields);
  const list = cleanText(values.list ?? "");
  const sealed = values.reading ?? "";
  const source = unseal(app, `list:${audience}`, sealed) as Source | null;
  const open = source && { ...source, sealed, answers: postedAnswers(source.reading, values) };
  const refuse = async (errors: PasteScreen["errors"], status = 400): Promise<Shown> => ({
    screen: { ...(await screenOf(app, list, open)), errors },
    status,
  });

  try {
    const isAdding = values.step === "add";
    if (isAdding && open && !sheet && open.listHash === hashOf(list)) {
      const { list: chosen, errors } = chosenList(open);
      if (Object.keys(errors).length > 0) return await refuse({ ...errors, "": t("paste:problems.marked") });
      if (chosen.lines.length === 0) throw new Refusal(t("paste:problems.nothing"));
      return { done: await add(chosen, hashOf(JSON.stringify([open.key, chosen]))) };
    }

    if (!sheet && list === "")
      throw new Refusal(t(`paste:problems.${isAdding && !open ? "stale" : "blank"}`));
    if (sheet && writeError) throw writeError;
    await beforeReading?.();
    const read = sheet
      ? await readUploadedSheet(app, await readFile(sheet.path), audience)
      : await readPastedText(app, list, audience);
    const reading = await prepare(read);
    const sheetName = cleanLine(sheet?.name ?? "").slice(0, MAX_SHEET_NAME_LENGTH);
    const screen = await screenOf(app, list, opened(app, audience, { reading, sheetName, list }, open));
    if (isAdding) screen.notice = t("paste:notices.changed");
    else if (sheet && list) screen.notice = t("paste:notices.sheetOnly");
    return { screen, status: 200 };
  } catch (error) {
    const { message, status } = explainFailure(
      error,
      t("errors.generic"),
      audience === "buyer" ? "site" : "admin",
    );
    return refuse({ "": message }, status);
  }
}

/** The review of a text that the seller did not have to paste. */
export async function screenOfText(app: App, list: string): Promise<PasteScreen> {
  try {
    const reading = await readPastedText(app, list, "seller");
    return await screenOf(app, list, opened(app, "seller", { reading, sheetName: "", list }, null));
  } catch (error) {
    return { list, review: null, errors: { "": explainFailure(error, t("errors.generic")).message } };
  }
}

function opened(
  app: App,
  audience: Audience,
  read: { reading: ListReading; sheetName: string; list: string },
  earlier: Answered | null,
): Open {
  const reading = shownReading(read.reading);
  if (reading.items.length === 0) throw new Refusal(t("paste:problems.noItems"));
  const listHash = hashOf(cleanText(read.list));
  const source: Source = { reading, sheetName: read.sheetName, listHash, key: randomToken() };
  const sealed = seal(app, `list:${audience}`, source);
  if (sealed.length > MAX_SEALED_LENGTH) throw new Refusal(t("paste:problems.tooLarge"));
  return { ...source, sealed, answers: startingAnswers(reading, earlier) };
}

function shownReading(reading: ListReading): ListReading {
  const counts = reading.items.map(({ match }) => match.candidates.length);
  let most = MAX_CANDIDATES;
  while (counts.reduce((sum, count) => sum + Math.min(count, most), 0) > CANDIDATES_A_PAGE) most--;
  const items = reading.items.map(({ match: { kind, candidates, hasMore }, ...item }) => ({
    ...item,
    match: { kind, candidates: candidates.slice(0, most), hasMore: hasMore || candidates.length > most },
  }));
  return { ...reading, items };
}

async function screenOf(app: App, list: string, open: Open | null): Promise<PasteScreen> {
  if (!open) return { list, review: null, errors: {} };
  const { sealed, reading, sheetName, answers } = open;
  const photoIds = reading.items.flatMap(({ match }) => match.candidates.map(({ photoId }) => photoId));
  const found = await findPictures(app.db.read, photoIds);
  const pictures = Object.fromEntries([...found.values()].map((picture) => [picture.id, picture]));
  return { list, review: { sealed, reading, sheetName, answers, pictures }, errors: {} };
}
