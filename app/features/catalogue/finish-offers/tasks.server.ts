import type { Actor } from "~/platform/changes.server";
import { defineTask } from "~/platform/tasks/task.server";
import { offerFinishes, type Offer } from "./commands.server";

export const offerTask = defineTask(
  "finishes.offer",
  (app, { actor, ids, offer }: { actor: Actor; ids: number[]; offer: Offer }) =>
    offerFinishes(app, actor, ids, offer),
);
