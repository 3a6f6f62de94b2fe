-- Rebuilt, because a name is now unique only among its siblings.
CREATE TABLE nestedCategories (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL,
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
  updatedAt INTEGER NOT NULL,
  parentId INTEGER REFERENCES categories
) STRICT;
-- Keeps the counter, so that a deleted category's id is never given to a new one.
INSERT INTO sqlite_sequence SELECT 'nestedCategories', seq FROM sqlite_sequence WHERE name = 'categories';
INSERT INTO nestedCategories SELECT *, NULL FROM categories;
DROP TABLE categories;
ALTER TABLE nestedCategories RENAME TO categories;
CREATE INDEX categories_image ON categories (imageId);
CREATE INDEX categories_parent ON categories (parentId);
CREATE UNIQUE INDEX categories_name ON categories (nameKey, ifnull(parentId, 0));

-- The categories that list a product besides its main one.
CREATE TABLE productCategories (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  categoryId INTEGER NOT NULL REFERENCES categories ON DELETE CASCADE,
  PRIMARY KEY (productId, categoryId)
) STRICT, WITHOUT ROWID;
CREATE INDEX productCategories_category ON productCategories (categoryId);

-- The products that the owner has put first in a category's list.
CREATE TABLE categoryPlaces (
  categoryId INTEGER NOT NULL REFERENCES categories ON DELETE CASCADE,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  PRIMARY KEY (categoryId, productId)
) STRICT, WITHOUT ROWID;
CREATE INDEX categoryPlaces_product ON categoryPlaces (productId);

CREATE TABLE collections (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL UNIQUE,
  sortKey TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  description TEXT NOT NULL,
  imageId TEXT REFERENCES files,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  updatedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX collections_image ON collections (imageId);
ALTER TABLE products ADD COLUMN collectionId INTEGER REFERENCES collections;
CREATE INDEX products_collection ON products (collectionId);

CREATE TABLE specifications (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL UNIQUE,
  slug TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL CHECK (kind IN ('text', 'number', 'yesNo', 'choice', 'choices')),
  unit TEXT NOT NULL,
  isFilter INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE productSpecifications (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  specificationId INTEGER NOT NULL REFERENCES specifications ON DELETE CASCADE,
  value TEXT NOT NULL,
  PRIMARY KEY (productId, specificationId, value)
) STRICT, WITHOUT ROWID;
CREATE INDEX productSpecifications_value ON productSpecifications (specificationId, value);

ALTER TABLE files ADD COLUMN documentFormat TEXT;
ALTER TABLE files ADD COLUMN documentBytes INTEGER;

CREATE TABLE productDocuments (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  fileId TEXT NOT NULL REFERENCES files,
  fileName TEXT NOT NULL,
  title TEXT NOT NULL,
  PRIMARY KEY (productId, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX productDocuments_file ON productDocuments (fileId);
