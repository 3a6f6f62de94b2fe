-- A quote's private files. They are not in `files`, whose rows are shared between records and outlive their last use.
CREATE TABLE attachments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  quoteId INTEGER NOT NULL REFERENCES quotes ON DELETE CASCADE,
  fileKey TEXT UNIQUE,
  name TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  sender TEXT NOT NULL CHECK (sender IN ('buyer', 'seller')),
  isShown INTEGER NOT NULL,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX attachments_quote ON attachments (quoteId);

-- Files that no quote has, yet or any more. The row is written before its file and deleted after it, so a crash
-- leaves no file that the database does not know.
CREATE TABLE looseAttachments (
  fileKey TEXT PRIMARY KEY,
  bytes INTEGER NOT NULL,
  keepUntil INTEGER NOT NULL
) STRICT;
CREATE TRIGGER attachments_deleted AFTER DELETE ON attachments WHEN old.fileKey IS NOT NULL BEGIN
  INSERT INTO looseAttachments VALUES (old.fileKey, old.bytes, 0);
END;

-- A basket with a name is a list, which its private link opens on any device.
ALTER TABLE baskets ADD COLUMN name TEXT;
ALTER TABLE baskets ADD COLUMN linkToken TEXT;
CREATE UNIQUE INDEX baskets_link ON baskets (linkToken) WHERE linkToken IS NOT NULL;
