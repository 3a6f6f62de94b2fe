CREATE TABLE messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('contact', 'quick', 'callback')),
  name TEXT NOT NULL,
  email TEXT NOT NULL,
  phone TEXT NOT NULL,
  phoneKey TEXT NOT NULL,
  subject TEXT NOT NULL,
  message TEXT NOT NULL,
  consentText TEXT NOT NULL,
  searchKey TEXT NOT NULL,
  contentHash TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('unread', 'read', 'spam')),
  ipAddress TEXT,
  userAgent TEXT,
  isSample INTEGER NOT NULL,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_status ON messages (status, createdAt);
-- These two hold all that the list filters on, so paging and searching read no rows but those that are shown.
CREATE INDEX messages_created ON messages (createdAt, id, status);
CREATE INDEX messages_search ON messages (createdAt, id, status, searchKey);
CREATE INDEX messages_content ON messages (contentHash, createdAt);
-- The panel asks after every change whether any sample content is left.
CREATE INDEX messages_sample ON messages (isSample) WHERE isSample = 1;
