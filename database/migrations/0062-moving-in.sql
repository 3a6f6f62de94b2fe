ALTER TABLE products ADD COLUMN oldAddresses TEXT NOT NULL DEFAULT '';
ALTER TABLE posts ADD COLUMN scheduledAt INTEGER;

CREATE TABLE redirects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  address TEXT NOT NULL,
  target TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE missingAddresses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  address TEXT NOT NULL,
  isListed INTEGER NOT NULL,
  isIgnored INTEGER NOT NULL DEFAULT 0,
  hits INTEGER NOT NULL,
  lastAt INTEGER NOT NULL
) STRICT;

CREATE TABLE ownPages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  place TEXT NOT NULL CHECK (place IN ('header', 'footer', 'none')),
  published INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  updatedAt INTEGER NOT NULL,
  content TEXT NOT NULL
) STRICT;

CREATE TABLE projects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  city TEXT NOT NULL,
  published INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  updatedAt INTEGER NOT NULL,
  story TEXT NOT NULL
) STRICT;

CREATE TABLE projectProducts (
  projectId INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  PRIMARY KEY (projectId, productId)
) STRICT;
CREATE INDEX projectProducts_product ON projectProducts (productId);

CREATE TABLE textPhotos (
  postId INTEGER REFERENCES posts ON DELETE CASCADE,
  pageId INTEGER REFERENCES ownPages ON DELETE CASCADE,
  projectId INTEGER REFERENCES projects ON DELETE CASCADE,
  position INTEGER NOT NULL,
  fileId TEXT NOT NULL REFERENCES files,
  afterParagraph INTEGER
) STRICT;
CREATE INDEX textPhotos_post ON textPhotos (postId);
CREATE INDEX textPhotos_page ON textPhotos (pageId);
CREATE INDEX textPhotos_project ON textPhotos (projectId);
CREATE INDEX textPhotos_file ON textPhotos (fileId);

INSERT INTO homeSections (name, visible, sortOrder)
  SELECT 'projects', 1, sortOrder FROM homeSections WHERE name = 'featured_products';

CREATE TRIGGER ownPages_dropTranslations AFTER DELETE ON ownPages BEGIN
  DELETE FROM translations WHERE key > 'ownPages/' || old.id || '.' AND key < 'ownPages/' || old.id || '/';
END;

CREATE TRIGGER projects_dropTranslations AFTER DELETE ON projects BEGIN
  DELETE FROM translations WHERE key > 'projects/' || old.id || '.' AND key < 'projects/' || old.id || '/';
END;

CREATE TABLE visitCounts (
  kind TEXT NOT NULL,
  day TEXT NOT NULL,
  key TEXT NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (kind, day, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE searchSynonyms (
  phrase TEXT PRIMARY KEY,
  typed TEXT NOT NULL,
  meaning TEXT NOT NULL
) STRICT;
