import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface UsersTables {
  users: {
    id: Generated<number>;
    email: string;
    name: string;
    phone: Generated<string>;
    role: "admin" | "editor" | "sales" | "viewer";
    searchKey: Generated<string>;
    passwordHash: string;
    active: Generated<Flag>;
    version: Generated<number>;
    lastSignInAt: number | null;
    createdAt: number;
  };
  sessions: {
    id: Generated<number>;
    tokenHash: string;
    userId: number;
    lastSeenAt: number;
    createdAt: number | null;
    remembered: Generated<Flag>;
    device: Generated<string>;
  };
  secondSteps: {
    userId: number;
    /** Encrypted. */
    secret: string;
    /** The 30-second period of the last accepted code, so that none works twice. */
    lastPeriod: number;
    /** A JSON list, of the codes that are still unused. */
    recoveryHashes: string;
  };
  passwordResets: { tokenHash: string; userId: number | null; expiresAt: number };
}
