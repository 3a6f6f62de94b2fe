import { randomUUID } from "node:crypto";
import type { UploadResult } from "~/ui/forms/upload";
import {
  newPhoto,
  saveCategory,
  sendEnquiry,
  stored,
  uploadPhoto,
  type Answer,
} from "../../tests/support/traffic";

/** The key of each acknowledged write: a text or note in it, or a picture's id. */
export interface Ledger {
  acknowledged: string[];
  /** Answered with an error. */
  refused: number;
  /** Never answered. */
  cutOff: number;
}

export interface Load {
  /** Resolves once every client has had an answer, however slow the machine is. */
  underWay: Promise<unknown>;
  stop: () => Promise<void>;
}

/** Gives the write's key if the server acknowledged it. */
export type Write = (key: string) => Promise<string | undefined>;

export function newLedger(): Ledger {
  return { acknowledged: [], refused: 0, cutOff: 0 };
}

/** Clients that write without a pause: two each of enquiries, forms with a photo and uploads, and one for each of `more`. */
export function startWriting(url: string, session: string | null, ledger: Ledger, more: Write[] = []): Load {
  const saved = (key: string, { status }: Answer): string | undefined => (status === 303 ? key : undefined);
  const writers: Write[] = [
    async (key) => saved(key, await sendEnquiry(url, key)),
    async (key) => saved(key, await saveCategory(url, session, key, await newPhoto())),
    async () => {
      const { status, text } = await uploadPhoto(url, session, await newPhoto());
      return status === 200 ? (JSON.parse(text) as UploadResult).pictures[0]?.id : undefined;
    },
  ];

  let isStopped = false;
  const writeOnce = async (write: Write): Promise<void> => {
    try {
      const key = await write(randomUUID());
      if (key) ledger.acknowledged.push(key);
      else ledger.refused += 1;
    } catch {
      ledger.cutOff += 1;
      isStopped = true;
    }
  };
  const clients = [...writers, ...writers, ...more].map((write) => {
    const first = writeOnce(write);
    const last = first.then(async () => {
      while (!isStopped) await writeOnce(write);
    });
    return { first, last };
  });
  return {
    underWay: Promise.all(clients.map(({ first }) => first)),
    async stop() {
      isStopped = true;
      await Promise.all(clients.map(({ last }) => last));
    },
  };
}

/** For each acknowledged write, whether the database holds it. */
export function findAcknowledged(dataDir: string, { acknowledged }: Ledger): boolean[] {
  const query = `
    select message from messages
    union all select name from categories where imageId is not null
    union all select id from files
    union all select note from quotes where exists (select 1 from quoteRevisions join quoteLines on revisionId = quoteRevisions.id where quoteId = quotes.id)
    union all select answerNote from quoteRevisions join orders on revisionId = quoteRevisions.id
    union all select note from payments`;
  const keys = new Set(stored(dataDir, query));
  return acknowledged.map((key) => keys.has(key));
}
