import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface PlatformTables {
  translations: { key: string; source: string; text: string; isSample: Flag };
  activity: {
    id: Generated<number>;
    at: number;
    source: string;
    userId: number | null;
    /** The user's name, stored when the user is deleted. */
    formerUserName: string | null;
    action: string;
    subjectId: number | null;
    label: string;
  };
  settings: {
    name: string;
    value: string;
    /** Whether the last write came from the sample content. */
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
    /** Null unless it is a video. */
    videoFormat: string | null;
    /** Null unless it is a document. */
    documentFormat: string | null;
    documentBytes: number | null;
  };
  slugRedirects: { kind: string; slug: string; targetId: number };
}
