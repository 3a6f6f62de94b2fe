CREATE TABLE subscribers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  email TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  searchKey TEXT NOT NULL,
  source TEXT NOT NULL,
  active INTEGER NOT NULL,
  ipAddress TEXT,
  userAgent TEXT,
  isSample INTEGER NOT NULL,
  createdAt INTEGER NOT NULL,
  unsubscribedAt INTEGER
) STRICT;
CREATE INDEX subscribers_active ON subscribers (active, createdAt);
CREATE INDEX subscribers_created ON subscribers (createdAt);

-- Evidence, which outlives its subscriber, so it names the address rather than the row.
CREATE TABLE consents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  email TEXT NOT NULL,
  given INTEGER NOT NULL,
  source TEXT NOT NULL,
  wording TEXT NOT NULL,
  ipAddress TEXT,
  isSample INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX consents_email ON consents (email);

-- Each mail that asked a withdrawn address whether it wants to return.
CREATE TABLE confirmationMails (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  withdrawalId INTEGER NOT NULL REFERENCES consents (id) ON DELETE CASCADE,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX confirmationMails_withdrawal ON confirmationMails (withdrawalId);
