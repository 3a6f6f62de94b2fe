import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface PlatformTables {
  activity: {
    id: Generated<number>;
    at: number;
    source: string;
    userId: number | null;
    /** Who did it, once that user is deleted. */
    formerUserName: string | null;
    action: string;
    subjectId: number | null;
    label: string;
  };
  settings: {
    name: string;
    value: string;
    /** Last written by the sample. */
    isSample: Flag;
    /** A JSON array of the fields that the sample wrote and nobody has changed since. */
    sampleFields: Generated<string>;
    version: Generated<number>;
  };
  /** Who was erased, as a keyed hash, so that a restore can erase them again. */
  erasures: { fingerprint: string; at: number };
  settingFiles: { name: string; fileId: string };
  files: {
    id: string;
    width: number;
    height: number;
    /** A JSON array. */
    widths: string;
    createdAt: number;
    unusedSince: number | null;
    /** Null for an image. */
    videoFormat: string | null;
  };
  slugRedirects: { kind: string; slug: string; targetId: number };
}
