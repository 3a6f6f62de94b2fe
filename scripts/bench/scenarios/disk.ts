import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { admin } from "~/locales/tr/admin";
import { site } from "~/locales/tr/site";
import type { DiskFault } from "~/platform/disk.server";
import { createAccount, signIn } from "../../../tests/support/command-line";
import { readPages, stored, visit, writeEachKind } from "../../../tests/support/traffic";
import { all, skipped, type Bench, type Figure } from "../scenario";

const TEXTS = { admin, site };

/** A small file system of its own fills up, stays full over a restart, and later refuses every write. */
export default async function disk({ folder, serve, defer }: Bench): Promise<Figure[]> {
  const dataDir = path.join(folder, "disk");
  try {
    mountSmallDisk(path.join(folder, "disk.img"), dataDir);
  } catch {
    return [skipped("A full and a read-only disk", "needs root, mkfs.ext4 and a loop device")];
  }
  defer(() => execFileSync("umount", [dataDir]));

  await createAccount(dataDir);
  let server = await serve(dataDir);
  const session = await signIn(server.url);
  const during = async (title: string, fault: DiskFault): Promise<Figure[]> => {
    const writes = await writeEachKind(server.url, session);
    const pages = await readPages(server.url, session);
    return [
      all(
        `${title}: writes that name the cause and keep the text`,
        writes.map(
          ({ audience, kept, text }) => text.includes(TEXTS[audience].disk[fault]) && text.includes(kept),
        ),
      ),
      all(
        `${title}: pages served`,
        pages.map(({ status }) => status === 200),
      ),
    ];
  };
  const after = async (title: string): Promise<Figure> =>
    all(
      `${title}: writes that succeed`,
      (await writeEachKind(server.url, session)).map(({ status }) => status < 400),
    );

  const dashboard = await visit(`${server.url}/admin/dashboard`, session);
  const figures = [
    all("Low space: dashboard warns", [dashboard.text.includes(admin.dashboard.attention.lowSpaceHint)]),
  ];

  const filler = path.join(dataDir, "filler");
  fill(filler);
  figures.push(...(await during("Full", "full")));
  await server.stop();
  fill(filler);
  server = await serve(dataDir);
  figures.push(...(await during("Restarted full", "full")));
  rmSync(filler);
  figures.push(await after("Space freed"));

  // Linux will not remount a disk read-only under open files, but it refuses writes to immutable ones.
  execFileSync("chattr", ["-R", "+i", dataDir]);
  figures.push(...(await during("Read-only", "unwritable")));
  execFileSync("chattr", ["-R", "-i", dataDir]);
  figures.push(await after("Writable again"));

  return [
    ...figures,
    all("Integrity check passes", [stored(dataDir, "pragma integrity_check").join() === "ok"]),
  ];
}

function mountSmallDisk(image: string, mountPoint: string): void {
  mkdirSync(mountPoint);
  execFileSync("mkfs.ext4", ["-q", "-b", "4096", image, "32M"], { stdio: "ignore" });
  execFileSync("mount", ["-o", "loop", image, mountPoint], { stdio: "ignore" });
}

/** Twice, because ext4 gives back a few blocks when it flushes. The count is a bound, above the disk's size. */
function fill(file: string): void {
  const args = ["if=/dev/zero", `of=${file}`, "bs=4096", "count=10000", "oflag=append", "conv=notrunc,fsync"];
  spawnSync("dd", args);
  spawnSync("dd", args);
}
