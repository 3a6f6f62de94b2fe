import { createHmac } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { z } from "zod";
import type { App } from "~/platform/app.server";
import type { OffsiteCause, Repository } from "~/platform/backup/restic.server";
import { credentialsKeyFile, decryptCredential } from "~/platform/credentials.server";
import { defineSetting } from "~/platform/settings.server";

const store = z.object({
  endpoint: z.string(),
  bucket: z.string(),
  region: z.string(),
  accessKey: z.string(),
  /** Encrypted, as is the password. */
  secretKey: z.string(),
  password: z.string(),
  /** Random, so that a new site never meets another's repository. */
  folder: z.string(),
  /** The installation that made that folder, and alone writes to it. */
  writer: z.string(),
});

const instant = z.number().nullable().default(null);
const failure = z
  .object({ cause: z.custom<OffsiteCause | "moved">(), detail: z.string() })
  .nullable()
  .default(null);

const offsite = z.object({
  store: store.nullable().default(null),
  /** The user who has yet to print the recovery sheet. Nobody else sees it. */
  sheetUserId: z.number().nullable().default(null),
  /** A copy and its check are wanted now. */
  isRequested: z.boolean().default(false),
  triedAt: instant,
  sentAt: instant,
  sentRevision: z.number().default(0),
  checkedAt: instant,
  /** The time of the newest copy that was restored and found whole. */
  provenAt: instant,
  sendFailure: failure,
  checkFailure: failure,
  alertedAt: instant,
});

export type OffsiteStore = z.infer<typeof store>;
export type Offsite = z.infer<typeof offsite>;

/** Use `read`, because a routine run writes it without raising the revision. */
export const offsiteSetting = defineSetting("offsite", offsite);

/** Differs in a copy of the data folder and in a restored one, as neither keeps the key file's inode and place. */
export function installationOf(app: App): string {
  const file = credentialsKeyFile(app);
  const inode = statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  return createHmac("sha256", app.secret)
    .update(`installation ${inode} ${realpathSync(app.config.dataDir)}`)
    .digest("hex");
}

/** Null when this server cannot read the keys. */
export function repositoryOf(
  app: App,
  { endpoint, bucket, folder, region, ...keys }: OffsiteStore,
): Repository | null {
  const [password, secretKey] = [keys.password, keys.secretKey].map((text) => decryptCredential(app, text));
  if (!password || !secretKey) return null;
  return {
    RESTIC_REPOSITORY: `s3:${endpoint}/${bucket}/${folder}`,
    RESTIC_PASSWORD: password,
    AWS_ACCESS_KEY_ID: keys.accessKey,
    AWS_SECRET_ACCESS_KEY: secretKey,
    ...(region && { AWS_DEFAULT_REGION: region }),
  };
}

/** Null for any installation but the repository's own, so that a trial can neither add to it nor thin it out. */
export function writableRepository(app: App, own: OffsiteStore): Repository | null {
  return own.writer === installationOf(app) ? repositoryOf(app, own) : null;
}
