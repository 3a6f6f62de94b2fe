export const ROLES = ["admin", "editor", "sales", "viewer"] as const;
export type Role = (typeof ROLES)[number];

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

export interface User {
  id: number;
  email: string;
  name: string;
  role: Role;
}

export interface UserDraft extends Omit<User, "id"> {
  /** For the quotes that name this user. May be blank. */
  phone: string;
  active: boolean;
}

export interface ManagedUser extends User, UserDraft {
  lastSignInAt: number | null;
  version: number;
}

/** False for the role that changes and exports nothing. `access.ts` says where the others work. */
export function canEdit(user: User): boolean {
  return user.role !== "viewer";
}

export function seesCost(user: User): boolean {
  return user.role === "admin";
}
