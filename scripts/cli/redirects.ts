import { readFile } from "node:fs/promises";
import { takeAddresses } from "~/features/content/redirects/commands.server";
import { readAddressFile } from "~/features/content/redirects/read.server";
import { withApp } from "./with-app";

export async function runRedirectsImport(file: string): Promise<void> {
  const rows = await readAddressFile(await readFile(file));
  await withApp(async (app) => {
    const { redirected, waiting, live } = await takeAddresses(app, { source: "command" }, rows);
    console.log(
      `Redirected: ${redirected}. Waiting for a target in /admin/redirects: ${waiting}. Already pages of this site: ${live}.`,
    );
  });
}
