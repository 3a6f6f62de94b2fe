import type { IncomingMessage, RequestListener } from "node:http";
import type { RequestHandler, Response as ExpressResponse } from "express";
import { LRUCache } from "lru-cache";
import type { CacheLifetime } from "~/lib/route-handle";
import type { App } from "~/platform/app.server";
import { themeCookie } from "~/platform/cookies.server";
import { finishPage, sendPage, type FinishedPage } from "./finished-page";
import { expiryOf } from "./lifetime";
import { sharedViewOf, type SharedView } from "./shared-view";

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
  private readonly misses = new WeakMap<IncomingMessage, { view: SharedView; revision: number }>();

  constructor(
    private readonly app: App,
    private readonly render: (request: Request) => Promise<Response>,
    private readonly lifetimeOf: (pathname: string) => CacheLifetime | undefined,
    maxBytes = MAX_BYTES,
  ) {
    this.entries = new LRUCache({ maxSize: maxBytes, sizeCalculation: sizeOf });
  }

  /** Answers from memory what it can. The rest goes to `handler`, which must come to `fill`. */
  inFrontOf(handler: RequestListener): RequestListener {
    return (request, response) => {
      const view = sharedViewOf(request);
      if (!view) return handler(request, response);
      this.app.changes.publicRevision().then(
        (revision) => {
          const page = this.current(view, revision, this.app.now())?.page;
          if (page && !(page instanceof Promise)) return sendPage(page, request, response);
          this.misses.set(request, { view, revision });
          handler(request, response);
        },
        () => handler(request, response),
      );
    };
  }

  /** Middleware for after the origin is settled and the common headers are set. */
  readonly fill: RequestHandler = async (request, response, next) => {
    const miss = this.misses.get(request);
    if (!miss) return next();
    const { view, revision } = miss;
    const url = new URL(`${request.protocol}://${request.host}${view.address}`);
    const lifetime = this.lifetimeOf(url.pathname);
    if (!lifetime) return next();
    const from = this.app.now();
    const until = await expiryOf(this.app, lifetime, from).catch(() => null);
    // A failing database is left to the router, which logs it and has a screen for it.
    if (until === null) return next();
    let entry = this.current(view, revision, this.app.now());
    if (!entry) {
      entry = { revision, from, until, page: this.renderFor(url, view, response) };
      void this.keep(view, entry);
    }
    sendPage(await entry.page, request, response);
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
  private async renderFor(url: URL, { theme }: SharedView, response: ExpressResponse): Promise<FinishedPage> {
    const { "x-request-id": _requestId, ...common } = response.getHeaders();
    const request = new Request(url, { headers: { Cookie: themeCookie(theme) } });
    return finishPage(await this.render(request), common);
  }
}

function sizeOf({ page }: Entry, key: string): number {
  const bodies = page instanceof Promise ? 0 : page.encoded.br.body.length + page.encoded.gzip.body.length;
  return HEADER_BYTES + key.length + bodies;
}
