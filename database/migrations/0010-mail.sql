CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recipient TEXT NOT NULL,
  subject TEXT NOT NULL,
  content TEXT NOT NULL,
  aboutEmail TEXT,
  aboutPhoneKey TEXT,
  attempts INTEGER NOT NULL DEFAULT 0,
  cause TEXT,
  lastError TEXT,
  expiresAt INTEGER,
  nextAttemptAt INTEGER,
  sentAt INTEGER,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_due ON outbox (nextAttemptAt) WHERE nextAttemptAt IS NOT NULL;
CREATE INDEX outbox_sent ON outbox (sentAt);
