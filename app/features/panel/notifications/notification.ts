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
  /** The current name of the record that it is about. */
  name: string;
  to: string;
  isSeen: boolean;
}

export interface Notifications {
  unseen: number;
  /** Unseen first, then newest first. */
  latest: Notification[];
}
