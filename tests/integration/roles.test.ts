import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startSession } from "~/features/users/sessions.server";
import { ROLES } from "~/features/users/user";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { startServer, type Server } from "../support/command-line";
import { routeIds } from "../support/route-table";

const RANKS = ["anonymous", "viewer", "editor", "admin"] as const;
type Rank = (typeof RANKS)[number];
type Caller = Rank | "sales";

/** The lowest rank that may GET and POST each route. `a/{,b,c}` stands for a, a/b and a/c. */
const ACCESS: { GET: Rank; POST: Rank; routes: string[] }[] = [
  {
    GET: "anonymous",
    POST: "anonymous",
    routes: [
      "/{,products,product/:slug,categories,category/:slug,favorites,search-suggestions}",
      "/{product/:slug/pdf,product/:slug/reviews,quotes/:token/reviews}",
      "/{campaigns,campaigns/:slug,campaign/:slug,blog,blog/:slug,blog/rss.xml}",
      "/{collections,collection/:slug}",
      "/{compare,projects,projects/:slug,pages/:slug,catalogue.pdf}",
      "/{about,faq,privacy,contact,*}",
      "/{newsletter,newsletter/confirm/:token,unsubscribe,unsubscribe/:token}",
      "/quote/{,add,paste,request,shared/:token}",
      "/quotes/{:token,:token/:step,:token/pdf,:token/proforma}",
      "/quote/lists/{,:token}",
      "/quotes/{:token/files/:fileId}",
      "/{quote/schedule.xlsx,quotes/:token/xlsx}",
      "/{theme,events,favicons/:file,previews/:file,sitemap.xml,robots.txt,healthz}",
      "/admin/{,login,verify,logout,setup,forgot-password,reset-password}",
      "/admin/{manifest.webmanifest,icons/:file}",
    ],
  },
  {
    GET: "editor",
    POST: "editor",
    routes: [
      "/admin/products/{export}",
      "/admin/rates/{:currency}",
      "/admin/print/{files/:id}",
      "/admin/quotes/:id/{pdf,xlsx,proforma,production}",
      "/admin/customers/{import,export}",
    ],
  },
  {
    GET: "viewer",
    POST: "viewer",
    routes: [
      "/admin/{account,account/phone,account/push,account/sessions,account/second-step,account/second-step/off,notifications,presence}",
    ],
  },
  {
    GET: "viewer",
    POST: "editor",
    routes: [
      "/admin/{dashboard,guide,events,privacy,privacy/unsaved,contact,uploads/:kind,*}",
      "/admin/messages/{,:id,:id/delete,:id/customer}",
      "/admin/customers/{,new,:id,:id/edit,:id/merge,:id/delete}",
      "/admin/today/{,result,:table/:id}",
      "/admin/quotes/{,new,below-list,products,:id,:id/edit,:id/send,:id/mail,:id/answer,:id/notes,:id/discard,:id/close,:id/loss,:id/cancel,:id/delete}",
      "/admin/products/{,new,:id,:id/edit,:id/delete,:id/move,:id/finishes,:id/duplicate,:id/featured,:id/variants}",
      "/admin/quotes/:id/{advance,stage,payments,payments/:paymentId/edit,payments/:paymentId/delete}",
      "/admin/quotes/:id/{copy,customer,log}",
      "/admin/quotes/:id/files/{,:fileId,:fileId/reach,:fileId/delete}",
      "/admin/photos/{,upload,tray,:id/assign,:id/delete}",
      "/admin/documents/{,upload,match,:key/products,:key/replace,:key/edit,:key/delete}",
      "/admin/products/:id/documents/{,:key/edit,:key/delete,:key/move}",
      "/admin/collections/{,new,:id,:id/add,:id/edit,:id/delete}",
      "/admin/products/{:id/collection}",
      "/admin/reviews/{,:id/delete}",
      "/admin/{orders,reports}",
      "/admin/featured-products/{,manage}",
      "/admin/categories/{,new,order,:id/products,:id/edit,:id/delete,:id/status}",
      "/admin/finishes/{,new,many,:id/edit,:id/group,:id/offer,:id/delete}",
      "/admin/specifications/{,new,order,:id/edit,:id/delete,:id/choices,:id/choices/rename}",
      "/admin/batches/{:id,:id/undo}",
      "/admin/import/{,template}",
      "/admin/campaigns/{,new,products,:id/edit,:id/delete}",
      "/admin/{prices}",
      "/admin/rates/{,:currency/undo,:currency/delete}",
      "/admin/english/{,texts/:group}",
      "/admin/pages/{,new,order,:id/edit,:id/delete}",
      "/admin/projects/{,new,order,:id/edit,:id/delete}",
      "/admin/redirects/{,upload,list,list/new,list/:id/edit,list/:id/delete}",
      "/admin/{print,print/download,statistics}",
      "/admin/homepage/{,edit}",
      "/admin/hero-slider/{,new,:id/edit,:id/delete,:id/move}",
      "/admin/video-banners/{,new,:id/edit,:id/delete,:id/status}",
      "/admin/blog/{,new,about,markdown,unsaved,:id,:id/edit,:id/delete}",
      "/admin/about/{,texts,story,order,:kind/new,:kind/:id/edit,:kind/:id/delete}",
      "/admin/faq/{,new,order,:id/edit,:id/delete}",
      "/admin/faq/categories/{new,order,:id/edit,:id/delete}",
      "/admin/social/{,:section,posts/new,posts/:id/edit,posts/:id/delete,posts/:id/move}",
    ],
  },
  { GET: "editor", POST: "editor", routes: ["/admin/import/{:id}"] },
  {
    GET: "admin",
    POST: "admin",
    routes: [
      "/admin/{sample,activity,rates/bank,english/settings}",
      "/admin/backups/{,download,recovery-sheet,offsite,offsite/run,offsite/delete}",
      "/admin/mail/{,account,disconnect,recipients,test,retry,:id/delete}",
      "/admin/newsletter/{,export,iys,reported,:id,:id/cancel,:id/reactivate,:id/delete}",
      "/admin/personal-data/{,export,erase,retention}",
      "/admin/settings/{,:section}",
      "/admin/users/{,new,:id/edit,:id/delete,:id/status}",
    ],
  },
];

/** Satış has no rank. It gets what an editor gets in these, and what a stranger gets in all that is not listed. */
const SALES_WORKS_IN =
  /^\/admin\/(messages|quotes|orders|customers|today|reports|uploads|account|notifications|presence)(\/|$)/;
const SALES_READS = [
  "/admin/{dashboard,guide,events,finishes}",
  "/admin/products/{,:id,:id/variants,:id/documents}",
  "/admin/categories/{,:id/products}",
  "/admin/collections/{,:id}",
  "/admin/specifications/{,:id/choices}",
].flatMap(expand);

function expand(group: string) {
  const [base, names] = group.split(/[{}]/);
  return names!.split(",").map((name) => (base + name).replace(/(.)\/$/, "$1"));
}

const classified = ACCESS.flatMap((access) =>
  access.routes.flatMap(expand).map((route) => ({ ...access, route })),
);

function rankOf(caller: Caller, method: string, route: string): Rank {
  if (caller !== "sales") return caller;
  if (SALES_WORKS_IN.test(route)) return "editor";
  return method === "GET" && SALES_READS.includes(route) ? "viewer" : "anonymous";
}

let server: Server;
let app: App;

beforeAll(async () => {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-"));
  app = openApp(readConfig({ DATA_DIR: dataDir }));
  const users = ROLES.map((role) => ({ role, name: role, email: role, passwordHash: "", createdAt: 0 }));
  await app.db.write((tx) => tx.insertInto("users").values(users).execute());
  server = await startServer(dataDir);
});

afterAll(async () => {
  await Promise.all([server.stop(), closeApp(app)]);
  rmSync(server.dataDir, { recursive: true });
});

async function cookieOf(rank: Caller) {
  if (rank === "anonymous") return "";
  return `vitrin_session=${await startSession(app, ROLES.indexOf(rank) + 1)}`;
}

/** A page, its data, and its data with the loaders of the routes around it left out. */
function requestsFor(route: string) {
  const page = route
    .replace("uploads/:kind", "uploads/photo")
    .replace("today/:table", "today/quotes")
    .replace("about/:kind", "about/values")
    .replace("settings/:section", "settings/brand")
    .replace(":currency", "EUR")
    .replace(":group", "pages")
    .replace("social/:section", "social/links")
    .replace(/:\w+|\*/g, "999");
  const data = page === "/" ? "/_root.data" : `${page}.data`;
  return [
    { method: "GET", address: page },
    { method: "GET", address: data },
    { method: "GET", address: `${data}?_routes=${routeIds.get(route)}` },
    { method: "POST", address: page },
    { method: "POST", address: data },
  ] as const;
}

/** No record has the id and every form is blank, so "let in" includes a 400, a 404 and a 405. */
async function outcomeOf(method: string, address: string, Cookie: string) {
  const form = method === "POST" && { "Content-Type": "application/x-www-form-urlencoded" };
  // Over these thousands of requests, fetch would cost more than the server does.
  const sent = request(server.url + address, { method, headers: { Cookie, ...form } }).end();
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const { statusCode, headers } = response;
  const isEndless = headers["content-type"]?.startsWith("text/event-stream");
  const body = isEndless ? void response.destroy() : await text(response);
  // The router answers a data request with 202 and the redirect in the body.
  const destination = statusCode === 202 ? body : headers.location;
  if (destination?.includes("/admin/login?next=")) return "sent to sign in";
  if (statusCode === 403) return "forbidden";
  return statusCode! < 500 ? "let in" : "failed";
}

test("every route is classified, once", () => {
  expect(classified.map(({ route }) => route).sort()).toEqual([...routeIds.keys()].sort());
});

test.each([...RANKS, "sales"] as const)(
  "%s gets what the table says, and a refused request changes nothing",
  async (rank) => {
    const cookie = await cookieOf(rank);
    const refusal = rank === "anonymous" ? "sent to sign in" : "forbidden";
    const surprises: string[] = [];
    for (const access of classified) {
      // The editor's walk shows that the rest is open.
      if (rank === "admin" && access.POST !== "admin") continue;
      for (const { method, address } of requestsFor(access.route)) {
        const held = RANKS.indexOf(rankOf(rank, method, access.route));
        const expected = held >= RANKS.indexOf(access[method]) ? "let in" : refusal;
        // The router would wait for the end of the stream.
        if (expected === "let in" && method === "GET" && address.includes("/events.data")) continue;
        // Leaving loaders out can only show a hole where a refusal is due.
        if (expected === "let in" && address.includes("_routes")) continue;
        const sent = access.route === "/admin/logout" ? await cookieOf(rank) : cookie;
        const before = await app.changes.revision();
        const outcome = await outcomeOf(method, address, sent);
        if (outcome !== expected) surprises.push(`${method} ${address}: ${outcome}, expected ${expected}`);
        if (expected !== "let in" && (await app.changes.revision()) !== before)
          surprises.push(`${method} ${address}: changed something`);
      }
    }
    expect(surprises).toEqual([]);
  },
);
