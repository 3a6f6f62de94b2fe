import { createContext } from "react";
import type { Notifications } from "~/features/panel/notifications/notification";
import type { OnlineUser } from "~/features/panel/presence/presence";
import type { Waiting } from "./sections";

/** The frame's figures for one user. They come with each page, and over the stream in between. */
export interface PanelStatus {
  waiting: Waiting;
  notifications: Notifications;
  online: OnlineUser[];
}

export const UnseenContext = createContext(0);
