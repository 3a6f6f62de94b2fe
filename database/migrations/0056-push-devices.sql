CREATE TABLE pushDevices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  userId INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  -- Null once the device's session has been ended. It is sent nothing until its user signs in on it again.
  sessionId INTEGER REFERENCES sessions ON DELETE SET NULL,
  endpoint TEXT NOT NULL UNIQUE,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL,
  -- The site's origin, by which the push service knows the sender.
  origin TEXT NOT NULL,
  name TEXT NOT NULL,
  -- The newest activity that needs no more sending to this device.
  sentThrough INTEGER NOT NULL,
  -- Tries since the last answer that settled one, and when the next may begin.
  attempts INTEGER NOT NULL DEFAULT 0,
  retryAt INTEGER NOT NULL DEFAULT 0,
  isFailing INTEGER NOT NULL DEFAULT 0,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX pushDevices_user ON pushDevices (userId);
CREATE INDEX pushDevices_session ON pushDevices (sessionId);
