CREATE TABLE aboutItems (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('figures', 'values', 'team', 'certificates')),
  title TEXT NOT NULL,
  role TEXT NOT NULL,
  description TEXT NOT NULL,
  imageId TEXT REFERENCES files,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE faqCategories (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE faqEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  categoryId INTEGER REFERENCES faqCategories ON DELETE SET NULL,
  question TEXT NOT NULL,
  answer TEXT NOT NULL,
  searchKey TEXT NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX faqEntries_category ON faqEntries (categoryId);
