import { setTimeout as sleep } from "node:timers/promises";
import { DAY, dayOf } from "~/lib/dates";
import { signIn } from "../../../tests/support/command-line";
import { saveCategory, sendEnquiry, stored, visit } from "../../../tests/support/traffic";
import { uncached } from "../cost";
import { decadeSite } from "../decade-site";
import { floodingDuring, readingDuring, timed, warmUp } from "../reader";
import { all, noted, within, type Bench, type Figure } from "../scenario";

const LIMIT_MS = 250;
const ROUNDS = 3;
/** Besides those in the panel's menu. */
const SCREENS = [
  "/",
  "/products",
  "/products?search=masa",
  "/products?sort=price-low&page=300",
  "/categories",
  "/category/masa-grubu",
  "/collections",
  "/product/100",
  "/product/15000",
  "/campaigns",
  "/campaigns/1",
  "/sitemap.xml",
  "/sitemap.xml?x=1",
  ...[
    "products?search=masa",
    "products/100",
    "products/100/edit",
    "products/100/variants",
    "products/100/delete",
    "categories/20/products",
    "categories/20/delete",
    "finishes/40/delete",
    "campaigns/new",
    "messages?search=otel+1007",
    "messages?tab=unread",
    "messages?page=3000",
    "messages/50000",
    "quotes?search=otel+1007",
    "quotes?status=sent",
    "quotes?page=2000",
    "quotes/20000",
    "quotes/new",
    "quotes/below-list",
    "customers?search=otel+1007",
    "customers?duplicates=1",
    "customers/5000",
    "orders?tab=unpaid&search=otel",
    "activity?page=15000",
    "activity?area=quotes",
    "personal-data?search=1007@example.com",
    "personal-data?search=05321001007",
    "sample",
  ].map((screen) => `/admin/${screen}`),
];

/** Every screen, and the work that could hold a visitor up, on a site with ten years of data. */
export default async function decade(bench: Bench): Promise<Figure[]> {
  const dataDir = process.env.DECADE_SITE ?? (await decadeSite(bench.folder));
  const first = await bench.serve(dataDir);
  let { url } = first;
  const session = await signIn(url);
  await warmUp(url);
  const post = async (address: string, fields: Record<string, string> | string[][]): Promise<void> => {
    const { status, text } = await visit(`${url}/admin/${address}`, session, new URLSearchParams(fields));
    if (status !== 303)
      throw new Error(`${address} answered ${status}: ${/role="alert".{0,900}/.exec(text)?.[0]}`);
  };
  const during = async (what: string, work: () => Promise<unknown>, forms?: number): Promise<Figure[]> => {
    const time = timed(work);
    const visitors = await readingDuring(url, time, forms);
    return [noted(`${what}, ms`, Math.round(await time)), ...visitors];
  };
  const baselineOf = async (address: string): Promise<string> =>
    (
      /name="baseline" value="([^"]*)"/.exec((await visit(`${url}/admin/${address}`, session)).text)?.[1] ??
      ""
    ).replaceAll("&quot;", '"');

  const figures = await timeScreens(url, session, stored(dataDir, "select max(id) from campaigns").join());
  const campaign = {
    title: "Yaz",
    discount: "20",
    first_day: dayOf(Date.now()),
    last_day: dayOf(Date.now() + DAY),
    is_active: "on",
  };
  const categories = stored(dataDir, "select id from categories").map((id) => ["categories", String(id)]);
  const previewRise = async (): Promise<string> => {
    const address = `${url}/admin/prices?scope=all&direction=raise&unit=percent&value=10&rounding=10&preview=1`;
    const preview = await fetch(address, { headers: { Cookie: `vitrin_session=${session}` } });
    return preview.url.replace(/.*\/admin\//, "");
  };
  const rise = async (): Promise<void> => post(await previewRise(), { form_key: "rise" });
  const rises = (): number =>
    stored(dataDir, "select 1 from activity where action = 'products.repriced'").length;
  const risesBefore = rises();
  const rename = async (address: string, fields: Record<string, string> = {}): Promise<void> => {
    await post(address, { name: "Yeni Ad", baseline: await baselineOf(address), ...fields });
    // So that the first pages after the change are among those timed.
    await sleep(1000);
  };
  figures.push(
    ...(await during("A campaign on all products", () =>
      post("campaigns/new", { ...campaign, target: "all" }),
    )),
    ...(await during("One on 1,000 ticked categories", () =>
      post("campaigns/new", [...Object.entries({ ...campaign, target: "categories" }), ...categories]),
    )),
    ...(await during("Previewing a rise of all prices", previewRise)),
    ...(await during("Previewing and applying it, with no form sent", rise, 0)),
    ...(await during("The same, with three forms", rise, 3)),
    ...(await during(
      "The same, while a program sends five forms a second",
      () => floodingDuring(url, rise()),
      3,
    )),
    ...(await during("Giving up on it, under a crowd's forms", rise)),
    all("  Each of the others was applied", [rises() - risesBefore === 3]),
    ...(await during("Renaming a product", () =>
      rename("products/101/edit", { price: "100", category_id: "12" }),
    )),
    ...(await during("Renaming a category of 2,000", () => rename("categories/10/edit"), 1)),
    ...(await during("Erasing a person", () => post("personal-data/erase?search=1008@example.com", {}))),
  );

  await post("personal-data/retention", {
    message_days: "365",
    quote_days: "365",
    address_days: "90",
    baseline: await baselineOf("personal-data/retention"),
  });
  // Purges start a minute after the server, together with the daily snapshot.
  await first.stop();
  ({ url } = await bench.serve(dataDir));
  await warmUp(url);
  const purged = (): boolean =>
    stored(dataDir, "select 1 from activity where action = 'personalData.purged'").length > 0;
  figures.push(
    ...(await during("Until the first minute's jobs have purged nine years", async () => {
      for (let waited = 0; waited < 600 && !purged(); waited++) await sleep(500);
      await sleep(10_000);
    })),
    all("  The purge ended", [purged()]),
    ...(await during("Removing the sample content", () => post("sample", {}), 1)),
  );
  return figures;
}

/** Each is asked for after an enquiry and an edit, so that nothing is answered from what the last request left. */
async function timeScreens(url: string, session: string | null, campaignId: string): Promise<Figure[]> {
  const menu =
    (await visit(`${url}/admin/dashboard`, session)).text
      .split("</aside>")[0]
      ?.match(/(?<=href=")\/admin\/[\w-]+(?=")/g) ?? [];
  const medians: [string, number][] = [];
  for (const screen of new Set([...SCREENS, ...menu, `/admin/campaigns/${campaignId}/edit`])) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await sendEnquiry(url, `${screen} ${round}`);
      await saveCategory(url, session, `Kategori ${medians.length}-${round}`);
      const headers = screen.startsWith("/admin") ? { Cookie: `vitrin_session=${session}` } : uncached();
      times.push(
        await timed(async () => {
          const response = await fetch(url + screen, { headers });
          await response.arrayBuffer();
          if (!response.ok) throw new Error(`${screen} answered ${response.status}`);
        }),
      );
    }
    medians.push([screen, times.toSorted((a, b) => a - b)[ROUNDS >> 1] ?? NaN]);
  }
  medians.sort(([, a], [, b]) => b - a);
  return [
    noted("Screens, of which the slowest follow", medians.length),
    ...medians
      .filter(([, ms], rank) => rank < 12 || ms > LIMIT_MS)
      .map(([screen, ms]) => within(`  ${screen}`, LIMIT_MS, ms)),
  ];
}
