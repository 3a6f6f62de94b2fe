import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface PushTables {
  pushDevices: {
    id: Generated<number>;
    userId: number;
    sessionId: number | null;
    endpoint: string;
    p256dh: string;
    auth: string;
    origin: string;
    name: string;
    sentThrough: number;
    attempts: Generated<number>;
    retryAt: Generated<number>;
    isFailing: Generated<Flag>;
    createdAt: number;
  };
}
