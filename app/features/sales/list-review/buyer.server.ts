import { addLines, type ListedLine } from "~/features/sales/basket/add-lines.server";
import { wordingOf } from "~/features/sales/basket/choice.server";
import type { Added } from "~/features/sales/basket/commands.server";
import { newLine } from "~/features/sales/basket/new-line.server";
import { readOffered, type Offered } from "~/features/sales/basket/offered.server";
import { findBasket, storedAreas } from "~/features/sales/basket/queries.server";
import type { Visitor } from "~/features/sales/basket/writes.server";
import { cutTo } from "~/features/sales/pasted-list/entry";
import type { Candidate, ListItem, ListReading } from "~/features/sales/pasted-list/reading";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { quantityText } from "~/features/sales/quotes/units";
import { MINUTE } from "~/lib/dates";
import { refusedRequest } from "~/lib/errors";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import type { ChosenLine, ChosenList } from "./answers";
import { withHeldMultipliers } from "./held-areas";

export const READINGS_ALLOWED = 30;

const readings = defineRateLimit(READINGS_ALLOWED, 10 * MINUTE);
// Any post may carry a file, or have a long review drawn again.
const posts = defineRateLimit(4 * READINGS_ALLOWED, 10 * MINUTE);

function busyText(waitMs: number): string {
  return t("paste:problems.busy", { minutes: Math.ceil(waitMs / MINUTE) });
}

export async function limitPosts(app: App, { network }: Visitor): Promise<void> {
  const waitMs = await posts(app, network);
  if (waitMs > 0) throw refusedRequest(429, busyText(waitMs));
}

export async function limitReadings(app: App, { network }: Visitor): Promise<void> {
  const waitMs = await readings(app, network);
  if (waitMs > 0) throw new Refusal(busyText(waitMs), { status: 429 });
}

/** The reading as the basket would take it, so that the review shows what will be added. */
export async function forBasket(app: App, visitor: Visitor, reading: ListReading): Promise<ListReading> {
  const db = app.db.read;
  const basket = await findBasket(db, "own", visitor.token);
  const held = basket ? await storedAreas(db, basket.id) : [];
  const { products } = await readOffered(
    db,
    reading.items.flatMap(({ match }) => match.candidates),
  );
  const itemOf = ({ role, match, ...item }: ListItem): ListItem => {
    const roleText = role === "required" ? "" : t(`paste:roles.${role}`);
    const candidates = match.candidates.map((candidate) => ({
      ...withDefaultFinishes(candidate, products.get(candidate.productId)),
      note: noteOf(roleText, candidate.note),
    }));
    const note = noteOf(roleText, item.note, item.dimensions, item.description);
    return {
      ...item,
      role: "required",
      note,
      dimensions: "",
      description: "",
      match: { ...match, candidates },
    };
  };
  return {
    ...reading,
    areas: withHeldMultipliers(reading.areas, held),
    items: reading.items.map(itemOf),
  };
}

export async function addToBasket(
  app: App,
  visitor: Visitor,
  { areas, lines }: ChosenList,
  key: string,
): Promise<Added> {
  const { products } = await readOffered(
    app.db.read,
    lines.flatMap(({ product }) => product ?? []),
  );
  const gone = lines.find(({ product }) => product && !products.has(product.productId));
  if (gone) throw new Refusal(t("paste:problems.gone", { name: gone.name }));
  return addLines(app, visitor, { key, areas, lines: lines.map(listedLine) });
}

function withDefaultFinishes(candidate: Candidate, product: Offered | undefined): Candidate {
  if (!product) return candidate;
  const { variantId, finishIds } = candidate;
  const variant = product.variants.find(({ id }) => id === variantId)?.code;
  const line = newLine(product, { variant, finishIds });
  const { finish } = wordingOf({
    ...line,
    finishes: line.finishes.filter(({ id }) => !finishIds.some((named) => named === id)),
  });
  if (!finish) return candidate;
  return {
    ...candidate,
    finish: [candidate.finish, t("paste:defaultFinish", { finish: product.translations.label(finish) })]
      .filter(Boolean)
      .join(" · "),
  };
}

/** A basket counts products in pieces, so another unit is kept in the note. */
function listedLine({ product, name, unit, quantity, note, area }: ChosenLine): ListedLine {
  if (!product) return { productId: null, name, unit, quantity, note, area };
  const amount = unit && unit !== "piece" ? quantityText(quantity, unit) : "";
  const { productId, variantId, finishIds } = product;
  return { productId, variantId, finishIds, quantity: Math.ceil(quantity), note: noteOf(amount, note), area };
}

function noteOf(...parts: string[]): string {
  return cutTo(cleanLine(parts.filter(Boolean).join("; ")), MAX_LINE_NOTE_LENGTH);
}
