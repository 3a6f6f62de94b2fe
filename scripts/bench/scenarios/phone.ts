import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ensureBrowser } from "../../browser.js";
import { sampleSite } from "../catalogue";
import { atMost } from "../cost";
import type { Bench, Figure } from "../scenario";

// The last version that runs on Node.js 20. Fetched on demand, because it is as large as all the other tools
// together.
const LIGHTHOUSE = "lighthouse@12.2.3";
const RUNS = 3;
const PAGES = ["/", "/products", "/product/kavis-bistro-sandalye", "/contact"];
const SCORES = { performance: 98, accessibility: 100, "best-practices": 100, seo: 100 };
const KILOBYTES = { Script: 140, Font: 70, Stylesheet: 15 };

interface Report {
  categories: Record<string, { score: number }>;
  audits: {
    "cumulative-layout-shift": { numericValue: number };
    "network-requests": { details: { items: { resourceType: string; url: string }[] } };
  };
}

/** A first visit to the sample site, on Lighthouse's slow phone. */
export default async function phone(bench: Bench): Promise<Figure[]> {
  const browser = await ensureBrowser();
  const { url } = await bench.serve(await sampleSite(bench.folder, "site"));
  const figures: Figure[] = [];
  for (const page of PAGES) {
    const report = await medianReport(url + page, browser);
    for (const [name, least] of Object.entries(SCORES)) {
      const score = scoreOf(report, name);
      const verdict = score >= least ? "ok" : "missed";
      figures.push({ what: `${page}: ${name}`, target: `≥ ${least}`, measured: String(score), verdict });
    }
    figures.push(atMost(`${page}: layout shift`, 0, report.audits["cumulative-layout-shift"].numericValue));
    for (const [type, limit] of Object.entries(KILOBYTES))
      figures.push(atMost(`${page}: ${type.toLowerCase()}s, kB`, limit, await kilobytesOf(report, type)));
  }
  return figures;
}

async function medianReport(url: string, browser: string): Promise<Report> {
  const args = ["--yes", LIGHTHOUSE, url, "--output=json", "--quiet", "--no-enable-error-reporting"];
  const options = { env: { ...process.env, CHROME_PATH: browser }, maxBuffer: 2 ** 26 };
  const reports: Report[] = [];
  while (reports.length < RUNS) {
    const { stdout } = await promisify(execFile)(
      "npx",
      [...args, "--chrome-flags=--headless --no-sandbox"],
      options,
    );
    reports.push(JSON.parse(stdout) as Report);
  }
  reports.sort((a, b) => scoreOf(a, "performance") - scoreOf(b, "performance"));
  return reports[Math.floor(RUNS / 2)] as Report;
}

function scoreOf({ categories }: Report, name: string): number {
  return Math.round((categories[name]?.score ?? 0) * 100);
}

/** The compressed size of the bodies. Headers are left out, because HTTP/2 sends repeated ones in a few bytes. */
async function kilobytesOf({ audits }: Report, type: string): Promise<number> {
  let bytes = 0;
  for (const { resourceType, url } of audits["network-requests"].details.items) {
    if (resourceType !== type) continue;
    const { headers } = await fetch(url, { method: "HEAD", headers: { "Accept-Encoding": "br" } });
    bytes += Number(headers.get("Content-Length") ?? NaN);
  }
  return bytes / 1000;
}
