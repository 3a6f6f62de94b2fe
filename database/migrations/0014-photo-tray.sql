-- Photos that their file name could not attach. `products` names those that the reason is about.
CREATE TABLE trayPhotos (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fileId TEXT NOT NULL REFERENCES files,
  name TEXT NOT NULL,
  sortKey TEXT NOT NULL,
  reason TEXT NOT NULL CHECK (reason IN ('unknown', 'ambiguous', 'full')),
  products TEXT NOT NULL,
  UNIQUE (fileId, name)
) STRICT;
CREATE INDEX trayPhotos_name ON trayPhotos (sortKey);

-- The file name that a product's photo came with, so that later arrivals find their place by its number.
-- fileId is no foreign key, because a row here must not keep a removed photo from the sweeper.
CREATE TABLE photoNames (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  fileId TEXT NOT NULL,
  name TEXT NOT NULL,
  number INTEGER,
  attachedAt INTEGER NOT NULL,
  PRIMARY KEY (productId, fileId)
) STRICT, WITHOUT ROWID;
CREATE INDEX photoNames_file ON photoNames (fileId);
