import { createContext } from "react";
import type { Notifications } from "~/features/panel/notifications/notification";
import type { OnlineUser } from "~/features/panel/presence/presence";
import type { Waiting } from "./sections";

/** The live data of the panel's layout. It comes from the layout's loader and from the event stream. */
export interface PanelStatus {
  waiting: Waiting;
  notifications: Notifications;
  online: OnlineUser[];
}

export const UnseenContext = createContext(0);
