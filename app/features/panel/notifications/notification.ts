export type NotificationKind =
  | "message"
  | "quote"
  | "quoteAccepted"
  | "quoteDeclined"
  | "quoteChange"
  | "subscriber"
  | "review";

export interface Notification {
  /** Its activity row's id. */
  id: number;
  kind: NotificationKind;
  at: number;
  /** Who or what it is about, as the subject's row has it now. */
  name: string;
  to: string;
  isSeen: boolean;
}

export interface Notifications {
  unseen: number;
  /** The unseen ones first, and each part from the newest. */
  latest: Notification[];
}
