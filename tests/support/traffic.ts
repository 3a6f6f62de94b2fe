// What people do to a running server, without JavaScript. The fault tests and the benchmark share it.
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import path from "node:path";
import Sqlite from "better-sqlite3";
import sharp from "sharp";
import { ADMIN } from "./command-line";

export interface Answer {
  status: number;
  text: string;
}

let visitors = 0;

/** Each request is a new visitor's, so that no rate limit hides a fault. The server needs TRUST_PROXY=1. */
function headersOf(session?: string | null) {
  const address = `2001:db8:${(++visitors % 0xffff).toString(16)}::1`;
  return { "X-Forwarded-For": address, Cookie: session ? `vitrin_session=${session}` : "" };
}

export async function visit(
  url: string,
  session?: string | null,
  body?: URLSearchParams | FormData,
): Promise<Answer> {
  const method = body ? "POST" : "GET";
  const response = await fetch(url, { method, body, headers: headersOf(session), redirect: "manual" });
  return { status: response.status, text: await response.text() };
}

/** Noise, so that no two are the same file. */
export async function newPhoto(side = 200) {
  const raw = { width: side, height: side, channels: 3 } as const;
  return new Blob([
    new Uint8Array(
      await sharp(randomBytes(side * side * 3), { raw })
        .png()
        .toBuffer(),
    ),
  ]);
}

function multipart(fields: Record<string, string>, photo?: Blob) {
  const body = new FormData();
  // The file goes first, so that a failure to write it could lose the text after it.
  if (photo) body.append("image_upload", photo, "foto.png");
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return body;
}

export function enquiry(message: string) {
  return new URLSearchParams({ form: "quick", name: "Örnek Alıcı", phone: "0532 000 00 00", message });
}

export function sendEnquiry(url: string, message: string) {
  return visit(`${url}/contact`, null, enquiry(message));
}

export function saveCategory(url: string, session: string | null, name: string, photo?: Blob) {
  return visit(`${url}/admin/categories/new`, session, multipart({ name }, photo));
}

export function uploadPhoto(url: string, session: string | null, photo: Blob) {
  return visit(`${url}/admin/uploads/photo`, session, multipart({}, photo));
}

/** One write of each kind. `kept` is what its answer must still hold if it fails. */
export async function writeEachKind(url: string, session: string | null) {
  const text = `deneme-${randomUUID()}`;
  const email = `${text}@example.com`;
  const photo = await newPhoto(600);
  const write = async (audience: "site" | "admin", kept: string, answer: Promise<Answer>) => ({
    audience,
    kept,
    ...(await answer),
  });
  return [
    await write("site", text, sendEnquiry(url, text)),
    await write(
      "site",
      email,
      visit(`${url}/newsletter`, null, new URLSearchParams({ email, consent: "on" })),
    ),
    await write("admin", text, saveCategory(url, session, text)),
    await write("admin", `${text}-2`, saveCategory(url, session, `${text}-2`, photo)),
    await write("admin", "foto.png", uploadPhoto(url, session, photo)),
    await write("admin", ADMIN.email, visit(`${url}/admin/login`, null, new URLSearchParams(ADMIN))),
  ];
}

export function readPages(url: string, session: string | null) {
  const pages = [
    "/",
    "/products?sort=price-low",
    "/contact",
    "/healthz",
    "/admin/dashboard",
    "/admin/categories",
  ];
  return Promise.all(pages.map((page) => visit(url + page, session)));
}

/** Resolves once the stream is open. `ended` tells whether the server ended it rather than cut it. */
export async function openStream(url: string, session?: string | null) {
  const response = await fetch(url, { headers: headersOf(session), redirect: "manual" });
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}`);
  return {
    ended: response.text().then(
      () => true,
      () => false,
    ),
  };
}

/** Sends all of a form but its end, and resolves once the server has taken up the request. */
export async function beginPost(url: string, session: string | null, form: URLSearchParams | FormData) {
  const encoded = new Response(form);
  const bytes = Buffer.from(await encoded.arrayBuffer());
  const headers = {
    ...headersOf(session),
    "Content-Type": encoded.headers.get("Content-Type")!,
    "Content-Length": bytes.length,
    Expect: "100-continue",
  };
  const post = request(url, { method: "POST", headers, agent: false });
  const status = new Promise<number | undefined>((resolve) =>
    post
      .on("response", (response) => resolve(response.resume().statusCode))
      .on("error", () => resolve(undefined)),
  );
  await once(post, "continue");
  post.write(bytes.subarray(0, -10));
  return {
    finish() {
      post.end(bytes.subarray(-10));
      return status;
    },
    abort: () => void post.destroy(),
  };
}

export async function beginUpload(url: string, session: string | null) {
  return beginPost(`${url}/admin/uploads/photo`, session, multipart({}, await newPhoto(600)));
}

export function databaseFile(dataDir: string) {
  return path.join(dataDir, "database/vitrin.sqlite");
}

/** The first column of a query, read from the file rather than through the server. */
export function stored(dataDir: string, query: string) {
  const database = new Sqlite(databaseFile(dataDir), { readonly: true });
  try {
    return database.prepare<[], string>(query).pluck().all();
  } finally {
    database.close();
  }
}
