-- A campaign runs from startsAt up to, but not including, endsAt.
CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  titleKey TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  description TEXT NOT NULL,
  descriptionKey TEXT NOT NULL,
  conditions TEXT NOT NULL,
  imageId TEXT REFERENCES files,
  percent INTEGER NOT NULL CHECK (percent BETWEEN 1 AND 99),
  startsAt INTEGER NOT NULL,
  endsAt INTEGER NOT NULL CHECK (endsAt > startsAt),
  target TEXT NOT NULL CHECK (target IN ('all', 'categories', 'products')),
  active INTEGER NOT NULL,
  featured INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  updatedAt INTEGER NOT NULL
) STRICT;

CREATE TABLE campaignCategories (
  campaignId INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  categoryId INTEGER NOT NULL REFERENCES categories ON DELETE CASCADE,
  PRIMARY KEY (campaignId, categoryId)
) STRICT, WITHOUT ROWID;
CREATE INDEX campaignCategories_category ON campaignCategories (categoryId);

CREATE TABLE campaignProducts (
  campaignId INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  PRIMARY KEY (campaignId, productId)
) STRICT, WITHOUT ROWID;
CREATE INDEX campaignProducts_product ON campaignProducts (productId);
