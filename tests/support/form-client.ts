import { setTimeout } from "node:timers/promises";
import { CookieJar, JSDOM } from "jsdom";
import { descriptionOf, isShown, nameOf, textOf } from "./markup";

const { window } = new JSDOM();

const CONTROLS = "a[href], button, summary";
const FIELDS = "input:not([type=hidden]), select, textarea";
const PARTS = "section, fieldset, nav, aside, form, ul, ol, button, select, [role]";
// Icons and the router's scripts, which would take much of the time to parse a page.
const UNREAD =
  /<svg [^>]*aria-hidden="true".*?<\/svg>|<script(?! type="application\/ld).*?<\/script>|<link rel="modulepreload"[^>]*>/gs;

/** A whole accessible name, or a pattern. */
type Name = string | RegExp;

type Sending = Pick<RequestInit, "method" | "body">;

interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

const uploads = new WeakMap<Element, Upload[]>();

/** Spaces are ignored, since a browser puts them between blocks and only styles say what is a block. */
function isNamed(element: Element, name: Name) {
  const actual = nameOf(element);
  return name instanceof RegExp ? name.test(actual) : actual.replaceAll(" ", "") === name.replaceAll(" ", "");
}

/** A page, or a part of one. It finds only what is shown, and while a dialog is open only what is in it. */
abstract class Part {
  protected abstract get root(): Element;
  protected abstract get page(): FormClient;

  /** The region, group, list or form of that name. */
  within(name: Name): Part {
    return new InnerPart(this.page, () => this.find(PARTS, name));
  }

  /** The one element that matches, for a part that has no name. */
  inside(selector: string): Part {
    return new InnerPart(this.page, () => this.one(selector));
  }

  all(selector: string) {
    return [...this.root.querySelectorAll<HTMLElement>(selector)].filter(isShown);
  }

  one(selector: string) {
    const found = this.all(selector);
    if (found.length !== 1) throw new Error(`${found.length} elements match ${selector} on ${this.page.url}`);
    return found[0]!;
  }

  attribute(selector: string, name: string) {
    return this.one(selector).getAttribute(name);
  }

  texts(selector: string) {
    return this.all(selector).map(textOf);
  }

  /** Of the one element that matches, or else of the part, the open dialog or `<main>`. */
  text(selector?: string) {
    return textOf(selector ? this.one(selector) : (this.root.querySelector("main") ?? this.root));
  }

  /** Whether there is a link, a button or a field of that name. */
  has(name: Name) {
    return this.named(`${CONTROLS}, ${FIELDS}`, name).length > 0;
  }

  /** A link, a button or a summary. */
  control(name: Name) {
    return this.find(CONTROLS, name);
  }

  href(name: Name) {
    return this.find("a[href]", name).getAttribute("href")!;
  }

  field(label: Name) {
    return this.find(FIELDS, label) as HTMLInputElement;
  }

  /** A field's error and hint. */
  description(label: Name) {
    return descriptionOf(this.field(label));
  }

  /** Types into a field, or chooses the option with that text. */
  fill(label: Name, text: string) {
    const field = usable(this.field(label));
    if (!(field instanceof window.HTMLSelectElement)) {
      field.value = field.maxLength < 0 ? text : text.slice(0, field.maxLength);
      return;
    }
    const option = [...field.options].find((candidate) => candidate.text === text);
    if (!option) throw new Error(`${label} has no option “${text}”, only: ${textOf(field)}`);
    usable(option).selected = true;
  }

  check(label: Name, checked = true) {
    usable(this.field(label)).checked = checked;
  }

  attach(label: Name, ...files: Upload[]) {
    const field = usable(this.field(label));
    if (files.length > 1 && !field.multiple) throw new Error(`${label} takes one file`);
    uploads.set(field, files);
  }

  /** Follows a link, submits a button's form or unfolds a summary. Gives the tab with the answer, or the download. */
  async click(name: Name) {
    const control = usable(this.control(name));
    if (control instanceof window.HTMLButtonElement) {
      if (control.form && control.type === "submit") return submit(this.page, control.form, control);
      throw new Error(`${name} does nothing without JavaScript`);
    }
    if (control instanceof window.HTMLAnchorElement)
      return this.page.open(control.getAttribute("href")!, {}, control.target);
    control.click();
    return this.page;
  }

  pressEnter(label: Name) {
    return pressEnter(this.page, usable(this.field(label)));
  }

  /** Types into the search box of a list, and presses Enter. */
  search(text: string) {
    const box = usable(this.one("[type=search]:not([role=combobox])")) as HTMLInputElement;
    box.value = text;
    return pressEnter(this.page, box);
  }

  private named(selector: string, name: Name) {
    const candidates = [...this.root.querySelectorAll<HTMLElement>(selector)];
    return candidates.filter((element) => isNamed(element, name) && isShown(element));
  }

  /** Links to one address count as one. */
  private find(selector: string, name: Name) {
    const found = this.named(selector, name);
    if (new Set(found.map((element) => element.getAttribute("href") ?? element)).size === 1) return found[0]!;
    const names = new Set(this.all(selector).map(nameOf));
    throw new Error(`${found.length} are named ${name} on ${this.page.url}, of: ${[...names].join(" | ")}`);
  }
}

class InnerPart extends Part {
  protected readonly page: FormClient;
  private readonly locate: () => Element;

  constructor(page: FormClient, locate: () => Element) {
    super();
    this.page = page;
    this.locate = locate;
  }

  protected get root() {
    return this.locate();
  }
}

/** A visitor without JavaScript: it loads real pages, keeps cookies and submits their real forms. */
export class FormClient extends Part {
  status = 0;
  headers = new Headers();
  /** The last answer as it came, which may be a download. */
  source = "";
  readonly cookies: CookieJar;
  private address: URL;
  private parsed?: Document;
  private readonly sentHeaders: Record<string, string>;

  constructor(address: string, sentHeaders: Record<string, string>, cookies = new CookieJar()) {
    super();
    this.address = new URL(address);
    this.sentHeaders = sentHeaders;
    this.cookies = cookies;
  }

  /** The path and the query. */
  get url() {
    return this.address.pathname + this.address.search;
  }

  get document() {
    return (this.parsed ??= new window.DOMParser().parseFromString(
      this.source.replaceAll(UNREAD, ""),
      "text/html",
    ));
  }

  protected get page() {
    return this;
  }

  protected get root() {
    return [...this.document.querySelectorAll("dialog[open]")].at(-1) ?? this.document.body;
  }

  toast() {
    return this.texts("output:has([aria-label=Kapat])").join();
  }

  /** The names on a list's cards, in order. */
  cardNames() {
    return this.texts("main li :is(h2, h3, h4)");
  }

  structuredData() {
    const scripts = [...this.document.querySelectorAll("script[type='application/ld+json']")];
    return scripts.map((script) => JSON.parse(script.textContent) as Record<string, unknown>);
  }

  /** Another tab, with the same cookies. */
  newTab() {
    return new FormClient(this.address.href, this.sentHeaders, this.cookies);
  }

  /** One request with the visitor's cookies. It follows no redirect and leaves the page as it is. */
  async fetch(address: string, init: Sending = {}) {
    const { href, origin } = new URL(address, this.address);
    if (origin !== this.address.origin) throw new Error(`Another host: ${href}`);
    const headers = {
      ...this.sentHeaders,
      ...(init.method === "POST" && { Origin: origin }),
      "Accept-Encoding": "identity",
      // On a busy machine the server can close an idle connection just as it is used again. After a post it stays
      // open, or a server that answers before it has read the body would break the pipe.
      Connection: init.method === "POST" ? "keep-alive" : "close",
      Referer: origin + this.url,
      Cookie: this.cookies.getCookieStringSync(href),
    };
    const response = await fetch(href, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) this.cookies.setCookieSync(line, href);
    return response;
  }

  /** Follows redirects, and waits out a page that refreshes itself. */
  async goto(address: string, init: Sending = {}): Promise<void> {
    const url = new URL(address, this.address);
    const response = await this.fetch(url.href, init);
    const source = await response.text();
    const location = response.headers.get("Location");
    if (location) return this.goto(new URL(location, url).href);
    this.address = url;
    this.status = response.status;
    this.headers = response.headers;
    this.source = source;
    this.parsed = undefined;
    if (source.includes('<meta http-equiv="refresh"')) await setTimeout(300).then(() => this.reload());
  }

  reload() {
    return this.goto(this.url);
  }

  /** What a link or a form does: a download and a new tab leave this page as it is. */
  async open(address: string, init: Sending, target: string | null): Promise<FormClient> {
    const tab = this.newTab();
    await tab.goto(address, init);
    if (target === "_blank" || tab.headers.get("Content-Disposition")?.startsWith("attachment")) return tab;
    return Object.assign(this, tab);
  }
}

function usable<Control extends Element>(control: Control) {
  if (control.matches(":disabled, [readonly]")) throw new Error(`${nameOf(control)} is disabled`);
  return control;
}

/** Enter presses the form's first submit button, shown or not. */
function pressEnter(page: FormClient, { form }: HTMLInputElement) {
  const buttons = [...page.document.querySelectorAll("button")];
  const first = buttons.find((button) => button.type === "submit" && button.form === form);
  return submit(page, form!, first && usable(first));
}

function submit(page: FormClient, form: HTMLFormElement, button?: HTMLButtonElement) {
  const setting = (name: string) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const controls = [...form.elements] as HTMLInputElement[];
  const invalid = controls.find(
    (field) => field.willValidate && !field.validity.valid && !uploads.has(field),
  );
  if (invalid && setting("novalidate") === null)
    throw new Error(`A browser would not send this form, because of ${nameOf(invalid)}`);

  const fileFields = controls.filter((field) => field.type === "file" && !field.matches(":disabled"));
  const body = new FormData();
  const query = new URLSearchParams();
  for (const [name, value] of new window.FormData(form, button)) {
    if (typeof value === "string") {
      body.append(name, value);
      query.append(name, value.replaceAll(/\r?\n/g, "\r\n"));
      continue;
    }
    const [field] = fileFields.splice(
      fileFields.findIndex((candidate) => candidate.name === name),
      1,
    );
    for (const file of uploads.get(field!) ?? [])
      body.append(name, new File([new Uint8Array(file.buffer)], file.name, { type: file.mimeType }));
  }

  const action = setting("action") || page.url;
  if (setting("method")?.toLowerCase() !== "post")
    return page.open(`${action.split(/[?#]/)[0]}?${query}`, {}, setting("target"));
  return page.open(
    action,
    { method: "POST", body: setting("enctype") === "multipart/form-data" ? body : query },
    setting("target"),
  );
}
