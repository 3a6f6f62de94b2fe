import { MINUTE } from "~/lib/dates";

const REMEMBERED_MS = 10 * MINUTE;

const saves = new Map<string, Promise<Response>>();

/** Without JavaScript nothing stops a second tap on a slow save. It gets the first one's answer. */
export async function saveOnce(submission: string, save: () => Promise<Response>): Promise<Response> {
  let saving = saves.get(submission);
  if (!saving) {
    saving = save();
    saves.set(submission, saving);
    const forget = (): void => void saves.delete(submission);
    saving.then(() => setTimeout(forget, REMEMBERED_MS).unref(), forget);
  }
  return (await saving).clone();
}
