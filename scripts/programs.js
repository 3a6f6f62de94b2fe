import { spawnSync } from "node:child_process";

/**
 * What the tests of off-site backups need, and this machine lacks. `rclone serve s3` came with rclone 1.65.
 * @returns {string[]}
 */
export function missingForOffsiteTests() {
  const answers = (/** @type {string} */ program, /** @type {string[]} */ args) =>
    spawnSync(program, args, { encoding: "utf8" }).stdout ?? "";
  return [
    ...(answers("restic", ["version"]).startsWith("restic") ? [] : ["restic"]),
    ...(answers("rclone", ["serve", "s3", "--help"]).includes("--auth-key") ? [] : ["rclone 1.65 or later"]),
  ];
}
