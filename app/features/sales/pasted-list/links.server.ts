import { finishLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { productPath } from "~/features/catalogue/listing/product-path";
import { allProducts, listNames, publicProducts } from "~/features/catalogue/products/queries.server";
import { barePath } from "~/lib/language";
import type { App } from "~/platform/app.server";
import { resolveAddress } from "~/platform/slugs.server";
import { LINK } from "./other-numbers";
import type { Audience } from "./reading";

/** The text with its first link, if that is to one of our products, as the code and the finishes that it stands for. */
export async function withLinkRead(
  app: App,
  text: string,
  library: Finish[],
  audience: Audience,
): Promise<string> {
  const link = text.match(LINK)?.[0].replace(/[.,;)]+$/, "");
  const address = link?.replace(/^www\./i, "https://www.") ?? "";
  if (!link || !URL.canParse(address)) return text;
  const { pathname, searchParams } = new URL(address);
  const slug = /[\w-]+$/.exec(pathname)?.[0];
  const { publicUrl } = app.config;
  if (
    !slug ||
    barePath(pathname) !== barePath(productPath(slug)) ||
    (publicUrl && hostOf(publicUrl) !== hostOf(address))
  )
    return text;

  const id = await resolveAddress(app.db.read, "products", slug);
  const seen = audience === "buyer" ? publicProducts(app.db.read) : allProducts(app.db.read);
  const [product] = id ? await listNames(seen.where("id", "=", id)) : [];
  if (!product) return text;
  const finishes = library.filter((finish) => searchParams.getAll("finish").includes(finish.slug));
  const said = [product.code, searchParams.get("variant"), ...finishes.map(finishLabel)].filter(Boolean);
  return text.replace(link, () => said.map((each) => `(${each})`).join(" "));
}

function hostOf(address: string): string {
  return new URL(address).hostname.replace(/^www\./, "");
}
