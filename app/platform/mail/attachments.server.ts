import type { App } from "~/platform/app.server";

export interface MailFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

/** What the outbox stores in place of a file. Its input must be JSON-serialisable. */
export interface Attachment {
  name: string;
  input: unknown;
}

/** Gives null when the file's record is gone. */
type Maker<Input> = (app: App, input: Input) => Promise<MailFile | null>;

const makers = new Map<string, Maker<never>>();

/** For a file that is made when its mail is sent. `server/jobs.ts` must import the module that calls this. */
export function defineAttachment<Input>(name: string, make: Maker<Input>): (input: Input) => Attachment {
  makers.set(name, make);
  return (input) => ({ name, input });
}

export async function makeAttachment(app: App, { name, input }: Attachment): Promise<MailFile | null> {
  const make = makers.get(name);
  if (!make) throw new Error(`No loaded module defines the attachment "${name}".`);
  return make(app, input as never);
}
