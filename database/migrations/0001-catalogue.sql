-- Instants are Unix milliseconds, money is net kuruş, and flags are 0 or 1. Columns named *Key hold text
-- folded by our code, because SQLite folds ASCII only. AUTOINCREMENT keeps a deleted row's id, which may
-- live on in a link or a cookie, from naming another row.

CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  email TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('admin', 'editor', 'viewer')),
  passwordHash TEXT NOT NULL,
  lastSignInAt INTEGER,
  createdAt INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
  tokenHash TEXT PRIMARY KEY,
  userId INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  lastSeenAt INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_user ON sessions (userId);

CREATE TABLE activity (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at INTEGER NOT NULL,
  source TEXT NOT NULL,
  userId INTEGER REFERENCES users ON DELETE SET NULL,
  action TEXT NOT NULL,
  subjectId INTEGER,
  label TEXT NOT NULL
) STRICT;
CREATE INDEX activity_user ON activity (userId);
CREATE INDEX activity_action ON activity (action);

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL,
  isSample INTEGER NOT NULL
) STRICT;

CREATE TABLE files (
  id TEXT PRIMARY KEY,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  widths TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  unusedSince INTEGER
) STRICT;

CREATE TABLE slugRedirects (
  kind TEXT NOT NULL,
  slug TEXT NOT NULL,
  targetId INTEGER NOT NULL,
  PRIMARY KEY (kind, slug)
) STRICT, WITHOUT ROWID;

CREATE TABLE categories (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL UNIQUE,
  sortKey TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  description TEXT NOT NULL,
  descriptionKey TEXT NOT NULL,
  active INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  imageId TEXT REFERENCES files,
  metaTitle TEXT NOT NULL,
  metaDescription TEXT NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  updatedAt INTEGER NOT NULL
) STRICT;

CREATE TABLE finishes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL UNIQUE,
  slug TEXT NOT NULL UNIQUE,
  swatch TEXT NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

INSERT INTO finishes (name, nameKey, slug, swatch, isSample) VALUES
  ('Doğal', 'dogal', 'dogal', '#c9a97c', 0),
  ('Ceviz', 'ceviz', 'ceviz', '#5e402c', 0),
  ('Siyah', 'siyah', 'siyah', '#222121', 0);

CREATE TABLE products (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL,
  codeKey TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  sortKey TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  categoryId INTEGER REFERENCES categories,
  priceKurus INTEGER NOT NULL CHECK (priceKurus >= 0),
  discountPriceKurus INTEGER CHECK (discountPriceKurus < priceKurus),
  priceHidden INTEGER NOT NULL,
  vatPercent INTEGER,
  stock INTEGER CHECK (stock >= 0),
  minQuantity INTEGER NOT NULL,
  leadTimeDays INTEGER,
  active INTEGER NOT NULL,
  description TEXT NOT NULL,
  material TEXT NOT NULL,
  features TEXT NOT NULL,
  widthCm REAL,
  depthCm REAL,
  heightCm REAL,
  seatHeightCm REAL,
  weightKg REAL,
  stackable INTEGER NOT NULL,
  outdoor INTEGER NOT NULL,
  metaTitle TEXT NOT NULL,
  metaDescription TEXT NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  createdAt INTEGER NOT NULL,
  updatedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX products_name ON products (sortKey);
CREATE INDEX products_created ON products (createdAt);
CREATE INDEX products_category ON products (categoryId, active);

CREATE TABLE productPhotos (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  fileId TEXT NOT NULL REFERENCES files,
  finishId INTEGER REFERENCES finishes ON DELETE SET NULL,
  PRIMARY KEY (productId, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX productPhotos_file ON productPhotos (fileId);
CREATE INDEX productPhotos_finish ON productPhotos (finishId);

CREATE TABLE productFinishes (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  finishId INTEGER NOT NULL REFERENCES finishes ON DELETE CASCADE,
  PRIMARY KEY (productId, finishId)
) STRICT, WITHOUT ROWID;
CREATE INDEX productFinishes_finish ON productFinishes (finishId);

CREATE TABLE productTags (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL,
  PRIMARY KEY (productId, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX productTags_name ON productTags (nameKey);

CREATE TABLE priceHistory (
  id INTEGER PRIMARY KEY,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  at INTEGER NOT NULL,
  priceKurus INTEGER NOT NULL,
  discountPriceKurus INTEGER
) STRICT;
CREATE INDEX priceHistory_product ON priceHistory (productId);

CREATE TABLE searchWords (
  word TEXT NOT NULL,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  weight INTEGER NOT NULL,
  PRIMARY KEY (word, productId)
) STRICT, WITHOUT ROWID;
CREATE INDEX searchWords_product ON searchWords (productId);

-- One row, which changes with searchWords, so that their copy in memory outlasts other changes.
CREATE TABLE searchStamp (stamp TEXT NOT NULL) STRICT;
INSERT INTO searchStamp VALUES (hex(randomblob(8)));
CREATE TRIGGER products_unindexed AFTER DELETE ON products BEGIN
  UPDATE searchStamp SET stamp = hex(randomblob(8));
END;

CREATE TABLE featuredProducts (
  productId INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
  sortOrder INTEGER NOT NULL
) STRICT;

CREATE TABLE heroSlides (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  description TEXT NOT NULL,
  imageId TEXT REFERENCES files,
  linkUrl TEXT NOT NULL,
  linkText TEXT NOT NULL,
  active INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL
) STRICT;
