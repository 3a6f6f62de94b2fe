import { z } from "zod";

/** An archive is a gzipped tar of the manifest, the database, the secret, the uploads and the checksums, in that order. */
export const ARCHIVE_FORMAT = 1;
export const MANIFEST_FILE = "manifest.json";
/** In the form that `sha256sum --check` reads. */
export const CHECKSUMS_FILE = "SHA256SUMS";

export const manifestSchema = z.object({
  application: z.literal("vitrin"),
  format: z.number(),
  schemaVersion: z.number(),
  createdAt: z.iso.datetime(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function checksumLine(sha256: string, name: string): string {
  return `${sha256}  ${name}\n`;
}

/** Allows no name that could lead outside its folder. */
export function isUploadPath(name: string): boolean {
  return name.length < 100 && /^uploads\/[\w-]+\/\w[\w.-]*$/.test(name);
}
