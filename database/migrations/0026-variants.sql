ALTER TABLE products ADD COLUMN quantityBreaks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE products ADD COLUMN costKurus INTEGER;
ALTER TABLE products ADD COLUMN axes TEXT NOT NULL DEFAULT '';

-- What a card needs to know of a product's active variants, so that a list does not read them.
ALTER TABLE products ADD COLUMN variantCount INTEGER NOT NULL DEFAULT 0;
ALTER TABLE products ADD COLUMN pricesDiffer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE products ADD COLUMN variantLeadDays INTEGER;

CREATE TABLE variants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  position INTEGER NOT NULL,
  code TEXT NOT NULL,
  codeKey TEXT NOT NULL UNIQUE,
  options TEXT NOT NULL,
  active INTEGER NOT NULL,
  priceKurus INTEGER NOT NULL CHECK (priceKurus >= 0),
  discountPriceKurus INTEGER CHECK (discountPriceKurus < priceKurus),
  stock INTEGER CHECK (stock >= 0),
  quantityBreaks TEXT NOT NULL,
  costKurus INTEGER,
  leadTimeDays INTEGER,
  widthCm REAL,
  depthCm REAL,
  heightCm REAL,
  seatHeightCm REAL,
  weightKg REAL,
  photoId TEXT REFERENCES files
) STRICT;
CREATE INDEX variants_product ON variants (productId);
CREATE INDEX variants_photo ON variants (photoId) WHERE photoId IS NOT NULL;

CREATE TABLE variantFinishes (
  variantId INTEGER NOT NULL REFERENCES variants ON DELETE CASCADE,
  finishId INTEGER NOT NULL REFERENCES finishes ON DELETE CASCADE,
  PRIMARY KEY (variantId, finishId)
) STRICT, WITHOUT ROWID;
CREATE INDEX variantFinishes_finish ON variantFinishes (finishId);

ALTER TABLE finishes ADD COLUMN groupName TEXT NOT NULL DEFAULT '';
ALTER TABLE finishes ADD COLUMN imageId TEXT REFERENCES files;
CREATE INDEX finishes_image ON finishes (imageId);

ALTER TABLE quoteLines ADD COLUMN variantId INTEGER REFERENCES variants ON DELETE SET NULL;
ALTER TABLE quoteLines ADD COLUMN variant TEXT NOT NULL DEFAULT '';
CREATE INDEX quoteLines_variant ON quoteLines (variantId) WHERE variantId IS NOT NULL;

-- Each variant has a history of its own. Its instants come from its product, which is written first.
ALTER TABLE priceHistory ADD COLUMN variantId INTEGER REFERENCES variants ON DELETE CASCADE;
CREATE INDEX priceHistory_variant ON priceHistory (variantId) WHERE variantId IS NOT NULL;
DROP INDEX priceHistory_product;
CREATE INDEX priceHistory_product ON priceHistory (productId, variantId);

CREATE TRIGGER variants_firstPrice AFTER INSERT ON variants
BEGIN
  INSERT INTO priceHistory (productId, variantId, at, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT id, new.id, updatedAt, new.priceKurus, new.discountPriceKurus, categoryId, new.active AND active AND NOT priceHidden
  FROM products WHERE id = new.productId;
END;

CREATE TRIGGER variants_nextPrice AFTER UPDATE OF priceKurus, discountPriceKurus, active ON variants
WHEN (new.priceKurus, new.discountPriceKurus, new.active) IS NOT (old.priceKurus, old.discountPriceKurus, old.active)
BEGIN
  INSERT INTO priceHistory (productId, variantId, at, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT id, new.id, updatedAt, new.priceKurus, new.discountPriceKurus, categoryId, new.active AND active AND NOT priceHidden
  FROM products WHERE id = new.productId;
END;

CREATE TRIGGER products_nextVariantPrices AFTER UPDATE OF categoryId, active, priceHidden ON products
WHEN (new.categoryId, new.active AND NOT new.priceHidden) IS NOT (old.categoryId, old.active AND NOT old.priceHidden)
BEGIN
  INSERT INTO priceHistory (productId, variantId, at, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT new.id, id, new.updatedAt, priceKurus, discountPriceKurus, new.categoryId, active AND new.active AND NOT new.priceHidden
  FROM variants WHERE productId = new.id;
END;
