import type { Actor } from "~/platform/changes.server";
import { defineTask } from "~/platform/tasks/task.server";
import { removeSample } from "./commands.server";

/** A task, because years of the owner's quotes may refer to sample products. */
export const removeSampleTask = defineTask("sample.remove", (app, actor: Actor) => removeSample(app, actor));
