import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { ADMIN } from "../../../tests/support/command-line";
import { sampleSite } from "../catalogue";
import { all, none, skipped, type Bench, type Figure } from "../scenario";
import { eventually, openBrowser, type Browser, type Engine } from "../webdriver";

const ENGINES: Record<string, Engine> = {
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24", "WebKitWebDriver"],
    capabilities: {},
  },
  Firefox: { command: ["geckodriver"], capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
};

const FIND = `
const [selector, name] = arguments;
const nameOf = (element) => (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).replace(/\\s+/g, " ").trim();
const shown = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((element) => element.checkVisibility() && element.offsetWidth > 1);
const found = shown.find((element) => nameOf(element) === name) ?? shown.find((element) => nameOf(element).startsWith(name));
if (!found || found.disabled) throw new Error("Nothing usable is named " + name + " at " + location.pathname);
found.scrollIntoView({ block: "center", behavior: "instant" });
return found;`;

const POINT = `
const [{ x, y, width, height }] = arguments[0].getClientRects();
const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
const top = document.elementFromPoint(point.x, point.y);
if (!arguments[0].contains(top)) throw new Error(arguments[0].textContent + " lies under " + top?.outerHTML);
return point;`;

const WATCH = `
addEventListener("error", ({ message }) => (sessionStorage.errors = (sessionStorage.errors ?? "") + message + "\\n"));
addEventListener("unhandledrejection", ({ reason }) => (sessionStorage.errors = (sessionStorage.errors ?? "") + reason + "\\n"));`;

/** The buyer's and the seller's main journeys, in the engines of Safari and Firefox. `SHOTS` names a folder for pictures. */
export default async function browsers(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, engine] of Object.entries(ENGINES)) {
    const driver = engine.command.at(-1) ?? "";
    if (spawnSync(driver, ["--help"]).error) {
      figures.push(skipped(name, `needs ${driver}`));
      continue;
    }
    const { url } = await bench.serve(await sampleSite(bench.folder, name));
    const browser = await openBrowser(bench, engine);
    const fits: boolean[] = [];
    await journeys(userOf(browser, url, name, fits)).finally(() => saveShot(browser, `${name}-end`));
    const errors = await browser.run<string>("return sessionStorage.errors ?? ''");
    if (errors) console.error(errors);
    figures.push(
      all(`${name} ${browser.version}: steps that work and fit the window`, fits),
      none("  Script errors", errors.split("\n").length - 1),
    );
  }
  return figures;
}

interface User {
  resize: (width: number) => Promise<unknown>;
  open: (address: string) => Promise<void>;
  press: (name: string) => Promise<void>;
  type: (label: string, text: string) => Promise<void>;
  attach: (file: string) => Promise<void>;
  see: (text: string) => Promise<void>;
  address: () => Promise<string>;
}

async function saveShot({ send }: Browser, name: string): Promise<void> {
  const folder = process.env.SHOTS;
  if (folder) writeFileSync(path.join(folder, `${name}.png`), await send<string>("/screenshot"), "base64");
}

function userOf(browser: Browser, site: string, engine: string, fits: boolean[]): User {
  const { send, run } = browser;
  const element = async (script: string, ...args: string[]): Promise<string> =>
    `/element/${Object.values(await run<Record<string, string>>(script, ...args))[0]}`;
  const until = (condition: string, ...args: string[]): Promise<void> =>
    eventually(() =>
      run(
        `if (!(${condition})) throw new Error("Waited for " + arguments[0] + " at " + location.pathname)`,
        ...args,
      ),
    );
  return {
    resize: (width) => send("/window/rect", { width, height: 1000 }),
    async open(address) {
      await send("/url", { url: new URL(address, site).href });
      await run(WATCH);
      await until("window.__reactRouterDataRouter && Object.keys(document.body).length > 0", "hydration");
    },
    // By its place, because WebKit's driver refuses to click a link that is stretched over its card.
    async press(name) {
      const point = await eventually(async () =>
        run<object>(POINT, await run(FIND, "a, button, summary, label", name)),
      );
      const actions = [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    type: (label, text) =>
      eventually(async () => {
        const field = await element(FIND, "input, textarea", label);
        await send(`${field}/clear`, {});
        await send(`${field}/value`, { text });
      }),
    attach: (file) =>
      eventually(async () =>
        send(`${await element("return document.querySelector('dialog input[type=file]')")}/value`, {
          text: path.resolve(file),
        }),
      ),
    async see(text) {
      await until("document.body.innerText.includes(arguments[0])", text);
      fits.push(await run("return document.documentElement.scrollWidth <= innerWidth"));
      await saveShot(browser, `${engine}-${fits.length}`);
    },
    address: () => send("/url"),
  };
}

async function journeys({ resize, open, press, type, attach, see, address }: User): Promise<void> {
  await resize(450);
  await open("/");
  await see("Öne çıkan ürünler");
  await open("/products?search=sandalye");
  await press("Filtre");
  await see("Kavis Bistro Sandalye");
  await open("/products?search=kavis");
  await press("Kavis Bistro Sandalye");
  await type("Adet", "40");
  await press("Sepete Ekle");
  await see("sepet");
  await press("Teklif Sepeti");
  await press("Teklif İste");
  await type("Ad Soyad", "Kafe Sahibi");
  await type("Telefon", "0532 111 00 00");
  await type("Firma", "Deneme Kafe");
  await see("Talebi Gönder");
  await press("Talebi Gönder");
  await see("Teklif talebiniz bize ulaştı");
  const privateLink = (await address()).replace(/#.*/, "");

  await resize(1440);
  await open("/admin/login");
  await type("E-posta", ADMIN.email);
  await type("Şifre", ADMIN.password);
  await press("Giriş Yap");
  await see("Bekleyen İşler");
  await open("/admin/products/4/edit");
  await attach("tests/fixtures/photos/turned-p3-profile.heic");
  await type("Stok", "7");
  await press("1. görseli aşağı taşı");
  await see("Kaydet");
  await press("Kaydet");
  await see("Ürün güncellendi.");
  await open("/admin/quotes?status=new");
  await press("Deneme Kafe");
  await press("Teklif Hazırla");
  await type("Birim fiyat", "1.000");
  await see("44.000");
  await press("Gözden Geçir");
  await press("Gönder");
  await see("WhatsApp ile Gönder");
  const order = await address();

  await resize(450);
  await open(privateLink);
  await see("44.000");
  await press("Teklifi Kabul Et");
  await see("Kabul Ediyorum");
  await press("Kabul Ediyorum");
  await see("Şimdi ödenecek tutar");

  await open(order);
  await press("Ödeme Kaydet");
  await see("Tutar");
  await press("Kaydet");
  for (const step of ["Üretime Al", "Sevkiyata Al", "Teslim Edildi"]) await press(step);
  await see("Teslim tarihi:");
}
