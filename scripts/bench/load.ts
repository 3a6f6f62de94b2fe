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

/** A message's text, a category's name or a picture's id for each write that the server said it had made. */
export interface Ledger {
  acknowledged: string[];
  /** Answered with an error. */
  refused: number;
  /** Never answered. */
  cutOff: number;
}

export interface Load {
  /** Resolves at the first answer, or when the server stops answering. */
  underWay: Promise<void>;
  stop: () => Promise<void>;
}

export function newLedger(): Ledger {
  return { acknowledged: [], refused: 0, cutOff: 0 };
}

/** Six clients that write without a pause: two each of enquiries, forms with a photo, and uploads. */
export function startWriting(url: string, session: string | null, ledger: Ledger): Load {
  const saved = (key: string, { status }: Answer): string | undefined => (status === 303 ? key : undefined);
  const writers: ((key: string) => Promise<string | undefined>)[] = [
    async (key) => saved(key, await sendEnquiry(url, key)),
    async (key) => saved(key, await saveCategory(url, session, key, await newPhoto())),
    async () => {
      const { status, text } = await uploadPhoto(url, session, await newPhoto());
      return status === 200 ? (JSON.parse(text) as UploadResult).pictures[0]?.id : undefined;
    },
  ];

  let isStopped = false;
  let onAnswer: () => void;
  const underWay = new Promise<void>((resolve) => (onAnswer = resolve));
  const clients = [...writers, ...writers].map(async (write) => {
    try {
      while (!isStopped) {
        const key = await write(randomUUID());
        if (key) ledger.acknowledged.push(key);
        else ledger.refused += 1;
        onAnswer();
      }
    } catch {
      ledger.cutOff += 1;
      onAnswer();
    }
  });
  return {
    underWay,
    async stop() {
      isStopped = true;
      await Promise.all(clients);
    },
  };
}

/** For each acknowledged write, whether the database holds it. */
export function findAcknowledged(dataDir: string, { acknowledged }: Ledger): boolean[] {
  const query = `
    select message from messages
    union all select name from categories where imageId is not null
    union all select id from files`;
  const keys = new Set(stored(dataDir, query));
  return acknowledged.map((key) => keys.has(key));
}
