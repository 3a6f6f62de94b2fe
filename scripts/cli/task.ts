import { answerTaskRequest } from "~/platform/tasks/process.server";

const definitions = import.meta.glob("../../app/features/**/tasks.server.ts");

export function runTaskProcess(): Promise<void> {
  return answerTaskRequest(definitions);
}
