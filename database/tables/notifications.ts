import type { Flag } from "./flag";

export interface NotificationsTables {
  seenNotifications: { userId: number; activityId: number; andEarlier: Flag };
}
