ALTER TABLE users ADD COLUMN active INTEGER NOT NULL DEFAULT 1;
ALTER TABLE users ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE users ADD COLUMN searchKey TEXT NOT NULL DEFAULT '';
UPDATE users SET searchKey = lower(name || char(10) || email);

-- Who did it, once that user is deleted.
ALTER TABLE activity ADD COLUMN formerUserName TEXT;

CREATE TABLE passwordResets (
  tokenHash TEXT PRIMARY KEY,
  -- Null when the address that was typed has no active account.
  userId INTEGER REFERENCES users ON DELETE CASCADE,
  expiresAt INTEGER NOT NULL
) STRICT;
CREATE INDEX passwordResets_user ON passwordResets (userId);
