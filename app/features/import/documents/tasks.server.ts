import type { NamedFile } from "~/features/catalogue/documents/document";
import type { Actor } from "~/platform/changes.server";
import { defineTask } from "~/platform/tasks/task.server";
import { deleteDocument, shareDocument, titleDocument, unshareDocument, type Scope } from "./commands.server";
import { placeDocument, type Destination } from "./placing.server";

interface Order {
  actor: Actor;
  /** The products that it is expected to reach, whose number decides where it runs. */
  ids: number[];
}

export const placeTask = defineTask(
  "documents.place",
  (app, { actor, file, destination }: Order & { file: NamedFile; destination: Destination }) =>
    placeDocument(app, actor, file, destination),
);

export const titleTask = defineTask(
  "documents.title",
  (app, { actor, scope, version, title }: Order & { scope: Scope; version: number; title: string }) =>
    titleDocument(app, actor, scope, version, title),
);

export const deleteTask = defineTask("documents.delete", (app, { actor, scope }: Order & { scope: Scope }) =>
  deleteDocument(app, actor, scope),
);

export const shareTask = defineTask("documents.share", (app, { actor, key, ids }: Order & { key: string }) =>
  shareDocument(app, actor, key, ids),
);

export const unshareTask = defineTask(
  "documents.unshare",
  (app, { actor, key, ids }: Order & { key: string }) => unshareDocument(app, actor, key, ids),
);
