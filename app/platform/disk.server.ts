import { statfs } from "node:fs/promises";
import type { App } from "./app.server";

export type DiskFault = "full" | "unwritable";

/** Room for weeks of enquiries and a few hundred photos, so that the owner has time to act. */
const LOW_SPACE_BYTES = 500 * 1024 * 1024;

const FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL)$/;
const UNWRITABLE = /^(EROFS|EACCES|EPERM|EFBIG|EIO|SQLITE_(READONLY|IOERR|CANTOPEN).*)$/;

/** Null for an error that did not come from the disk. */
export function diskFaultOf(error: unknown): DiskFault | null {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  if (FULL.test(code)) return "full";
  return UNWRITABLE.test(code) ? "unwritable" : null;
}

/** The bytes that are left, or null while there are plenty. */
export async function lowSpace(app: App): Promise<number | null> {
  const { bavail, bsize } = await statfs(app.config.dataDir);
  return bavail * bsize < LOW_SPACE_BYTES ? bavail * bsize : null;
}
