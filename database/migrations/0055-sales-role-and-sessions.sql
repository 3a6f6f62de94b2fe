-- SQLite cannot change a CHECK, so the table is built again.
CREATE TABLE newUsers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  email TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('admin', 'editor', 'sales', 'viewer')),
  passwordHash TEXT NOT NULL,
  lastSignInAt INTEGER,
  createdAt INTEGER NOT NULL,
  active INTEGER NOT NULL DEFAULT 1,
  version INTEGER NOT NULL DEFAULT 1,
  searchKey TEXT NOT NULL DEFAULT '',
  phone TEXT NOT NULL DEFAULT ''
) STRICT;
-- Keeps the counter, so that a deleted user's id is never given to a new one.
INSERT INTO sqlite_sequence SELECT 'newUsers', seq FROM sqlite_sequence WHERE name = 'users';
INSERT INTO newUsers SELECT * FROM users;
DROP TABLE users;
ALTER TABLE newUsers RENAME TO users;

CREATE TABLE newSessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tokenHash TEXT NOT NULL UNIQUE,
  userId INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  lastSeenAt INTEGER NOT NULL,
  -- Null for a session that began before this was stored.
  createdAt INTEGER,
  remembered INTEGER NOT NULL DEFAULT 0,
  -- Such as "iPhone · Safari". Blank when it is not known.
  device TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO newSessions (tokenHash, userId, lastSeenAt) SELECT tokenHash, userId, lastSeenAt FROM sessions;
DROP TABLE sessions;
ALTER TABLE newSessions RENAME TO sessions;
CREATE INDEX sessions_user ON sessions (userId);
