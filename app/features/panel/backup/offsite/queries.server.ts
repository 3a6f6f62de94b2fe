import type { App } from "~/platform/app.server";
import type { Repository } from "~/platform/backup/restic.server";
import { installationOf, offsiteSetting, writableRepository, type Offsite } from "./setting.server";

export interface OffsiteStatus extends Pick<Offsite, "isRequested" | "sentAt" | "provenAt"> {
  place: string;
  failure: Offsite["sendFailure"];
  /** Whose recovery sheet is still to be printed. */
  sheet: "own" | "another's" | null;
}

/** Null while no store is set. */
export async function findOffsiteStatus(app: App, userId: number): Promise<OffsiteStatus | null> {
  const { store, isRequested, sentAt, provenAt, sendFailure, checkFailure, sheetUserId } = (
    await offsiteSetting.read(app.db.read)
  ).value;
  if (!store) return null;
  const place = `${store.endpoint.replace(/^https:\/\//, "")}/${store.bucket}/${store.folder}`;
  if (store.writer !== installationOf(app))
    return {
      place,
      isRequested: false,
      sentAt,
      provenAt,
      failure: { cause: "moved", detail: "" },
      sheet: null,
    };
  const sheet = sheetUserId === userId ? "own" : "another's";
  return {
    place,
    isRequested,
    sentAt,
    provenAt,
    failure: sendFailure ?? checkFailure,
    sheet: sheetUserId === null ? null : sheet,
  };
}

export async function storeFormValues(app: App): Promise<Record<string, string>> {
  const { store } = (await offsiteSetting.read(app.db.read)).value;
  return store ? { endpoint: store.endpoint, bucket: store.bucket, region: store.region } : {};
}

/** Only for whoever has just typed the keys, and only until they have printed it. */
export async function findRecoverySheet(app: App, userId: number): Promise<Repository | null> {
  const { store, sheetUserId } = (await offsiteSetting.read(app.db.read)).value;
  return store && sheetUserId === userId ? writableRepository(app, store) : null;
}
