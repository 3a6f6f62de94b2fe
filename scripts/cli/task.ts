import { answerTaskRequest } from "~/platform/tasks/process.server";

const definitions = import.meta.glob("../../app/features/**/tasks.server.ts");

export async function runTaskProcess(): Promise<void> {
  await Promise.all(Object.values(definitions).map((load) => load()));
  await answerTaskRequest();
}
