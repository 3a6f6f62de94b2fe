import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { RequestHandler, Response as ExpressResponse } from "express";
import { LRUCache } from "lru-cache";
import { findVisitor } from "~/features/content/layout/visitor.server";
import { isOldAddress } from "~/features/content/redirects/resolve.server";
import { languageOfPath } from "~/lib/language";
import type { App } from "~/platform/app.server";
import { themeCookie } from "~/platform/cookies.server";
import { shownSite } from "~/platform/shown-site.server";
import { FinishedPage } from "./finished-page";
import { expiryOf, type CacheRule } from "./lifetime";
import { narrowed, sharedViewOf, type SharedView } from "./shared-view";

const MAX_BYTES = 16 * 1024 * 1024;
const HEADER_BYTES = 3000;

interface Entry {
  revision: number;
  from: number;
  until: number;
  /** A promise while it is being rendered, so that a burst waits for one rendering. */
  page: FinishedPage | Promise<FinishedPage>;
}

/** Finished public responses, each good for one revision of the content and one stretch of time. */
export class PageCache {
  private readonly entries: LRUCache<string, Entry>;
  private readonly misses = new WeakMap<IncomingMessage, SharedView>();

  constructor(
    private readonly app: App,
    private readonly render: (request: Request, site: App) => Promise<Response>,
    private readonly ruleOf: (pathname: string) => CacheRule | undefined,
    maxBytes = MAX_BYTES,
  ) {
    this.entries = new LRUCache({ maxSize: maxBytes, sizeCalculation: sizeOf });
  }

  /** Answers from memory what it can. The rest goes to `handler`, which must come to `fill`. */
  inFrontOf(handler: RequestListener): RequestListener {
    return (request, response) => {
      const view = sharedViewOf(request);
      if (!view) return handler(request, response);
      this.answer(view, request, response).then(
        (isAnswered) => isAnswered || handler(request, response),
        () => handler(request, response),
      );
    };
  }

  private async answer(
    view: SharedView,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<boolean> {
    const revision = await shownSite(this.app).changes.publicRevision();
    const page = this.current(view, revision, this.app.now())?.page;
    if (!page || page instanceof Promise) {
      this.misses.set(request, view);
      return false;
    }
    page.send(request, response, view.cookies && (await findVisitor(this.app, view.cookies)));
    return true;
  }

  /** Middleware for after the origin is settled and the common headers are set. */
  readonly fill: RequestHandler = async (request, response, next) => {
    const miss = this.misses.get(request);
    if (!miss) return next();
    const origin = `${request.protocol}://${request.host}`;
    const asked = new URL(origin + miss.address);
    const rule = this.ruleOf(asked.pathname);
    if (!rule) return next();
    const view = narrowed(miss, rule.reads);
    // Such as WordPress's /?p=123.
    if (view.key !== miss.key && (await isOldAddress(this.app, asked))) return next();
    const site = shownSite(this.app);
    const from = this.app.now();
    const until = await expiryOf(site, rule.lifetime, from).catch(() => null);
    // A failing database is left to the router, which logs it and has a screen for it.
    if (until === null) return next();
    const revision = await site.changes.publicRevision();
    let entry = this.current(view, revision, this.app.now());
    if (!entry) {
      const page = this.renderFor(site, new URL(origin + view.address), view, response);
      entry = { revision, from, until, page };
      void this.keep(view, entry);
    }
    const page = await entry.page;
    page.send(request, response, view.cookies && (await findVisitor(this.app, view.cookies)));
  };

  private current({ key }: SharedView, revision: number, now: number): Entry | undefined {
    const entry = this.entries.get(key);
    return entry?.revision === revision && entry.from <= now && now < entry.until ? entry : undefined;
  }

  private async keep({ key }: SharedView, entry: Entry): Promise<void> {
    this.entries.set(key, entry);
    const page = await Promise.resolve(entry.page).catch(() => null);
    if (this.entries.peek(key) !== entry) return;
    if (page?.status === 200) this.entries.set(key, { ...entry, page });
    else this.entries.delete(key);
  }

  /** From a new request that holds nothing of the visitor's but the theme, so nothing of theirs can be shared. */
  private async renderFor(
    site: App,
    url: URL,
    { theme }: SharedView,
    response: ExpressResponse,
  ): Promise<FinishedPage> {
    const { "x-request-id": _requestId, ...common } = response.getHeaders();
    const request = new Request(url, { headers: { Cookie: themeCookie(theme), "Accept-Encoding": "br" } });
    return FinishedPage.of(await this.render(request, site), common, languageOfPath(url.pathname));
  }
}

function sizeOf({ page }: Entry, key: string): number {
  const bodies = page instanceof Promise ? 0 : page.bytes;
  return HEADER_BYTES + key.length + bodies;
}
