-- A notification is an activity row, so only what each user has seen is stored.
CREATE TABLE seenNotifications (
  userId INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  activityId INTEGER NOT NULL,
  andEarlier INTEGER NOT NULL,
  PRIMARY KEY (userId, activityId)
) STRICT;
