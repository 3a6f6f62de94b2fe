import type { SpecificationDraft } from "~/features/catalogue/specifications/specification";
import type { Actor } from "~/platform/changes.server";
import { defineTask } from "~/platform/tasks/task.server";
import { deleteSpecification, renameChoice, updateSpecification, type ChoiceRename } from "./commands.server";

interface Order {
  actor: Actor;
  id: number;
  /** The products that it is expected to reach, whose number decides where it runs. */
  ids: number[];
}

export const updateTask = defineTask(
  "specifications.update",
  (app, { actor, id, version, draft }: Order & { version: number; draft: SpecificationDraft }) =>
    updateSpecification(app, actor, id, version, draft),
);

export const deleteTask = defineTask("specifications.delete", (app, { actor, id }: Order) =>
  deleteSpecification(app, actor, id),
);

export const renameChoiceTask = defineTask(
  "specifications.renameChoice",
  (app, { actor, id, rename }: Order & { rename: ChoiceRename }) => renameChoice(app, actor, id, rename),
);
