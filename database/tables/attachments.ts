import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface AttachmentsTables {
  attachments: {
    id: Generated<number>;
    quoteId: number;
    /** Its name on the disk. Null for a file that was left out, of which only the name is known. */
    fileKey: string | null;
    name: string;
    bytes: number;
    sender: "buyer" | "seller";
    /** Meant for the buyer's page. */
    isShown: Flag;
    createdAt: number;
  };
  looseAttachments: {
    fileKey: string;
    bytes: number;
    keepUntil: number;
  };
}
