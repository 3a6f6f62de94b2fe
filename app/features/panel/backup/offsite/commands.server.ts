import { randomBytes } from "node:crypto";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { OffsiteError, restic, type Repository } from "~/platform/backup/restic.server";
import type { Activity, ActivityAction, Actor } from "~/platform/changes.server";
import { encryptCredential } from "~/platform/credentials.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import type { TypedStore } from "./schema.server";
import {
  installationOf,
  offsiteSetting,
  repositoryOf,
  writableRepository,
  type Offsite,
} from "./setting.server";

const CONNECT_LIMIT_MS = 40_000;

/** Saves only a store that took a write. Each save makes a new password, so a recovery sheet never shows a stored one again. */
export async function connectStore(app: App, userId: number, typed: TypedStore): Promise<Activity> {
  const { store: old } = (await offsiteSetting.read(app.db.read)).value;
  // Hexadecimal has no look-alike characters, and this is typed from paper.
  const password = randomBytes(16)
    .toString("hex")
    .replace(/.{4}(?!$)/g, "$&-");
  const secrets = {
    secretKey: encryptCredential(app, typed.secretKey),
    password: encryptCredential(app, password),
  };
  const store = {
    ...typed,
    ...secrets,
    folder: `vitrin-${randomBytes(4).toString("hex")}`,
    writer: installationOf(app),
  };
  const signal = AbortSignal.timeout(CONNECT_LIMIT_MS);
  try {
    const isSame = old?.endpoint === store.endpoint && old.bucket === store.bucket;
    const own =
      isSame &&
      writableRepository(app, { ...store, folder: old.folder, password: old.password, writer: old.writer });
    if (own && (await addPassword(own, password, signal))) store.folder = old.folder;
    else await restic(requireRecord(repositoryOf(app, store)), ["init", "--no-cache"], { signal });
  } catch (error) {
    if (!(error instanceof OffsiteError)) throw error;
    throw new Refusal(
      `${t(`admin:offsite.causes.${error.reason}`)} ${t("admin:mail.detail")}: ${error.message}`,
    );
  }
  return changeOffsite(app, { source: "panel", userId }, "offsite.connected", (value) => ({
    ...(store.folder === old?.folder ? value : offsiteSetting.defaults()),
    store,
    sheetUserId: userId,
    isRequested: true,
  }));
}

/** The earlier sheets keep working. False when the repository has been deleted. */
async function addPassword(repository: Repository, password: string, signal: AbortSignal): Promise<boolean> {
  try {
    await restic(repository, ["key", "add", "--no-cache"], { signal, input: password });
    return true;
  } catch (error) {
    if (error instanceof OffsiteError && error.reason === "gone") return false;
    throw error;
  }
}

export function disconnectStore(app: App, actor: Actor): Promise<Activity> {
  return changeOffsite(app, actor, "offsite.disconnected", offsiteSetting.defaults);
}

export function confirmSheetKept(app: App, actor: Actor): Promise<Activity> {
  return changeOffsite(app, actor, "offsite.sheetKept", (value) => ({ ...value, sheetUserId: null }));
}

export function requestCopy(app: App, actor: Actor): Promise<Activity> {
  return changeOffsite(app, actor, "offsite.requested", (value) => {
    requireRecord(value.store);
    return { ...value, isRequested: true };
  });
}

function changeOffsite(
  app: App,
  actor: Actor,
  action: ActivityAction,
  edit: (value: Offsite) => Offsite,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await offsiteSetting.write(change, edit((await offsiteSetting.read(change.tx)).value));
    return { action, label: "" };
  });
}
