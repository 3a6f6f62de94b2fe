import { anyOf } from "@database/expressions";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { finishGroups, type Finish, type FinishGroup } from "~/features/catalogue/finishes/finish";
import { finishesOnSale, getNarrowings } from "~/features/catalogue/finishes/on-sale.server";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { dimensionsText } from "~/features/catalogue/products/dimensions";
import type { StoredProduct } from "~/features/catalogue/products/product";
import {
  listIds,
  listNames,
  productsWithCodes,
  publicProducts,
} from "~/features/catalogue/products/queries.server";
import { readShownProducts } from "~/features/catalogue/products/stored.server";
import { asVariant } from "~/features/catalogue/products/variant";
import { listPublicSlides } from "~/features/content/homepage/slides/queries.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { isWithin, priceSteps, publicPrice, type Market } from "~/features/pricing/prices/price";
import { findLogo } from "~/features/settings/queries.server";
import { brandSetting, catalogueSetting, contactSetting } from "~/features/settings/settings.server";
import type { Logo } from "~/features/settings/site";
import { TRANSLATED } from "~/features/settings/translated";
import { groupBy, groupsOf } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { formatLongDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { currentLanguage } from "~/lib/language";
import { formatNumber, formatPercent } from "~/lib/numbers";
import { shownPhone } from "~/lib/phone.server";
import type { Picture } from "~/lib/picture";
import { excerpt, foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { Refusal } from "~/platform/refusal";
import { translatedRows } from "~/platform/translations.server";
import type { PrintOrder } from "./order";

/** A PDF of more would be too large to send or to leaf through. */
const MAX_IN_PDF = 3000;

/** One thing with a price: a plain product, or a variant. It never holds a cost or a hidden price. */
export interface Sold {
  code: string;
  options: string;
  dimensions: string;
  price: number | null;
  /** `price` is its own discount price. */
  isReduced: boolean;
  breaks: { from: number; netKurus: number }[];
}

export interface Entry {
  code: string;
  name: string;
  description: string;
  material: string;
  picture: Picture | null;
  /** Null while the site's own address is unknown. */
  address: string | null;
  vatPercent: number;
  /** Blank for a plain product. */
  axes: string;
  sold: Sold[];
  finishes: FinishGroup<Finish>[];
}

export interface Chapter {
  title: string;
  /** What it stands under, if anything. */
  parent: string;
  description: string;
  picture: Picture | null;
  entries: Entry[];
}

export interface PrintContent {
  brand: string;
  tagline: string;
  logo: Logo | null;
  /** Names the selection. Blank for everything. */
  subtitle: string;
  cover: Picture | null;
  contact: string[];
  home: string | null;
  at: number;
  /** Null when it has no prices. */
  currency: Currency | null;
  /** The site shows lower prices today than it prints. */
  omitsCampaigns: boolean;
  dealerPercent: number | null;
  chapters: Chapter[];
}

interface Heading extends Omit<Chapter, "entries" | "picture"> {
  id: number | null;
  imageId: string | null;
}

/** Only what visitors can see. */
export async function readPrintContent(app: App, order: PrintOrder): Promise<PrintContent> {
  const [db, at] = [app.db.read, app.now()];
  const site = await getMarket(app);
  const market = order.isPublic ? site : { ...site, discounts: [], hidesPrices: false };
  const isPriced = order.withPrices && !market.hidesPrices;
  const origin = await mailOrigin(app);
  const products = await readShownProducts(app, await selectedIds(app, order));
  const entryOf = await entryMaker(app, products, { ...market, hidesPrices: !isPriced }, origin);

  const headings = await (order.sections === "collections" ? collectionHeadings : categoryHeadings)(app);
  const known = new Set(headings.map(({ id }) => id));
  const headingIdOf = ({ draft }: StoredProduct): number | null => {
    const id = order.sections === "collections" ? draft.collectionId : draft.categoryId;
    return known.has(id) ? id : null;
  };
  const collator = new Intl.Collator(currentLanguage(), { numeric: true });
  const productsOf = groupBy(
    products.toSorted((a, b) => collator.compare(a.draft.name, b.draft.name)),
    headingIdOf,
  );
  const rest: Heading = {
    id: null,
    title: t("paper:print.others"),
    parent: "",
    description: "",
    imageId: null,
  };
  const used = [...headings, rest].filter(({ id }) => productsOf(id).length > 0);
  const pictures = await findPictures(
    db,
    used.map(({ imageId }) => imageId),
  );
  const chapters = used.map(({ id, imageId, ...heading }) => ({
    ...heading,
    picture: pictures.get(imageId) ?? null,
    entries: productsOf(id).map(entryOf),
  }));

  const [brand, { address, phone, email }] = [await brandSetting.get(app), await contactSetting.get(app)];
  const collection = (await getCollections(app)).find(({ id }) => id === order.collectionId);
  const slide = (await listPublicSlides(app)).find(({ picture }) => picture)?.picture;
  const ownCover = (await findPictures(db, [collection?.imageId ?? null])).get(collection?.imageId ?? null);
  return {
    brand: brand.name,
    tagline: brand.tagline,
    logo: await findLogo(app),
    subtitle: [collection?.name, (await getCategoryTree(app)).find(order.categoryId)?.name]
      .filter(Boolean)
      .join(" · "),
    cover:
      ownCover ??
      slide ??
      chapters
        .flatMap(({ picture, entries }) => [picture, ...entries.map((entry) => entry.picture)])
        .find(Boolean) ??
      null,
    contact: [address, shownPhone(phone), email].filter(Boolean),
    home: origin && origin + href("/"),
    at,
    currency: isPriced ? market.currency : null,
    dealerPercent: order.dealerPercent,
    omitsCampaigns: !order.isPublic && site.discounts.some((discount) => isWithin(discount, at)),
    chapters,
  };
}

/** Refuses a selection that cannot be printed. */
export async function selectedIds(
  app: App,
  { kind, categoryId, collectionId, productCodes }: PrintOrder,
): Promise<number[]> {
  const db = app.db.read;
  let query = publicProducts(db);
  if (categoryId !== null) {
    const family = anyOf((await getCategoryTree(app)).familyOf(categoryId));
    const others = db.selectFrom("productCategories").select("productId").where("categoryId", "in", family);
    query = query.where((eb) => eb("categoryId", "in", family).or("id", "in", others));
  }
  if (collectionId !== null) query = query.where("collectionId", "=", collectionId);
  if (productCodes.length > 0) {
    const named = await listNames(productsWithCodes(db, productCodes));
    const known = new Set(named.map(({ code }) => foldCase(code)));
    const unknown = productCodes.filter((code) => !known.has(foldCase(code)));
    if (unknown.length > 0)
      throw new Refusal(t("admin:projects.unknownCodes", { codes: excerpt(unknown.join(", "), 200) }), {
        field: "products",
      });
    query = query.where("id", "in", anyOf(named.map(({ id }) => id)));
  }
  const ids = await listIds(query);
  if (ids.length === 0) throw new Refusal(t("admin:print.noProducts"));
  if (kind !== "priceSheet" && ids.length > MAX_IN_PDF)
    throw new Refusal(t("admin:print.tooMany", { max: formatNumber(MAX_IN_PDF) }));
  return ids;
}

async function entryMaker(
  app: App,
  products: StoredProduct[],
  market: Market,
  origin: string | null,
): Promise<(product: StoredProduct) => Entry> {
  const [library, narrowings, now] = [await getFinishes(app), await getNarrowings(app), app.now()];
  const { vatPercent } = await catalogueSetting.get(app);
  const photoIdOf = ({ draft }: StoredProduct): string | null =>
    draft.photos[0]?.fileId ??
    draft.variants.find(({ active, photoId }) => active && photoId)?.photoId ??
    null;
  const pictures = await findPictures(app.db.read, products.map(photoIdOf));
  return (product) => {
    const { id, slug, draft } = product;
    const priced = { ...draft, id };
    const variants = draft.variants.length > 0 ? draft.variants.filter(({ active }) => active) : [undefined];
    return {
      code: draft.code,
      name: draft.name,
      description: draft.description.split("\n")[0] ?? "",
      material: draft.material,
      picture: pictures.get(photoIdOf(product)) ?? null,
      address: origin && origin + href("/product/:slug", { slug }),
      vatPercent: draft.vatPercent ?? vatPercent,
      axes: draft.axes.join(" / "),
      sold: variants.map((variant) => ({
        code: (variant ?? draft).code,
        options: variant?.options.join(" / ") ?? "",
        dimensions: dimensionsText(asVariant(draft, variant)),
        price: publicPrice(priced, market, now, { variant })?.netKurus ?? null,
        isReduced:
          !draft.priceHidden && !market.hidesPrices && (variant ?? draft).discountPriceKurus !== null,
        breaks: priceSteps(priced, market, now, variant),
      })),
      finishes: finishGroups(
        finishesOnSale(
          library.filter((finish) => draft.finishIds.includes(finish.id)),
          narrowings.get(id),
        ),
      ),
    };
  };
}

async function categoryHeadings(app: App): Promise<Heading[]> {
  const tree = await getCategoryTree(app);
  const query = app.db.read.selectFrom("categories").select(["id", "description", "imageId"]);
  const rows = await translatedRows(app, query.execute(), {
    place: TRANSLATED.categories.place,
    texts: ["description"],
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return tree.all
    .filter(({ id }) => tree.isPublic(id))
    .map(({ id, name, parentId }) => ({
      id,
      title: name,
      parent: tree
        .pathOf(parentId)
        .map((above) => above.name)
        .join(" / "),
      description: byId.get(id)?.description ?? "",
      imageId: byId.get(id)?.imageId ?? null,
    }));
}

async function collectionHeadings(app: App): Promise<Heading[]> {
  return (await getCollections(app)).map(({ id, name, description, imageId }) => ({
    id,
    title: name,
    parent: "",
    description,
    imageId,
  }));
}

export function dealerPrice(price: number, percent: number): number {
  return Math.round((price * (100_00 - Math.round(percent * 100))) / 100_00);
}

/** The date, the currency and the KDV rate that most products have. The others state their own. */
export function priceNote({ at, currency, chapters, omitsCampaigns }: PrintContent): {
  text: string;
  usualVat: number;
} {
  const rates = groupsOf(
    chapters.flatMap(({ entries }) => entries.map(({ vatPercent }) => vatPercent)),
    (rate) => rate,
  );
  const usualVat = rates.sort((a, b) => b.length - a.length)[0]?.[0] ?? 0;
  const values = {
    date: formatLongDate(at),
    currency: t(`paper:currencies.${currency ?? "TRY"}`),
    vat: formatPercent(usualVat),
  };
  const notes = [
    t("paper:print.priceNote", values),
    ...(omitsCampaigns ? [t("paper:print.noCampaigns")] : []),
  ];
  return { text: currency ? notes.join(" ") : "", usualVat };
}
