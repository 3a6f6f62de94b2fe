-- Every list rate that has stood. A currency's newest row is its rate, and an undo adds a row too.
CREATE TABLE rates (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  currency TEXT NOT NULL CHECK (currency IN ('EUR', 'USD', 'GBP')),
  value INTEGER NOT NULL CHECK (value > 0),
  stepKurus INTEGER NOT NULL CHECK (stepKurus > 0),
  at INTEGER NOT NULL
) STRICT;

-- A product's prices, breaks and cost, its variants' and its history's are hundredths of this currency.
ALTER TABLE products ADD COLUMN currency TEXT NOT NULL DEFAULT 'TRY';
ALTER TABLE priceHistory ADD COLUMN currency TEXT NOT NULL DEFAULT 'TRY';

DROP TRIGGER products_firstPrice;
CREATE TRIGGER products_firstPrice AFTER INSERT ON products
BEGIN
  INSERT INTO priceHistory (productId, at, currency, priceKurus, discountPriceKurus, categoryId, isPublic)
  VALUES (new.id, new.updatedAt, new.currency, new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden);
END;

DROP TRIGGER products_nextPrice;
CREATE TRIGGER products_nextPrice AFTER UPDATE OF currency, priceKurus, discountPriceKurus, categoryId, active, priceHidden ON products
WHEN (new.currency, new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden)
  IS NOT (old.currency, old.priceKurus, old.discountPriceKurus, old.categoryId, old.active AND NOT old.priceHidden)
BEGIN
  INSERT INTO priceHistory (productId, at, currency, priceKurus, discountPriceKurus, categoryId, isPublic)
  VALUES (new.id, new.updatedAt, new.currency, new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden);
END;

DROP TRIGGER variants_firstPrice;
CREATE TRIGGER variants_firstPrice AFTER INSERT ON variants
BEGIN
  INSERT INTO priceHistory (productId, variantId, at, currency, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT id, new.id, updatedAt, currency, new.priceKurus, new.discountPriceKurus, categoryId, new.active AND active AND NOT priceHidden
  FROM products WHERE id = new.productId;
END;

-- A variant is written after its product. So when both change, the record that the product's trigger has just made
-- has the new currency with the old price, and must go.
DROP TRIGGER variants_nextPrice;
CREATE TRIGGER variants_nextPrice AFTER UPDATE OF priceKurus, discountPriceKurus, active ON variants
WHEN (new.priceKurus, new.discountPriceKurus, new.active) IS NOT (old.priceKurus, old.discountPriceKurus, old.active)
BEGIN
  DELETE FROM priceHistory
  WHERE id = (SELECT max(id) FROM priceHistory WHERE variantId = new.id)
    AND at = (SELECT updatedAt FROM products WHERE id = new.productId)
    AND currency != (SELECT currency FROM priceHistory WHERE variantId = new.id ORDER BY id DESC LIMIT 1 OFFSET 1);
  INSERT INTO priceHistory (productId, variantId, at, currency, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT id, new.id, updatedAt, currency, new.priceKurus, new.discountPriceKurus, categoryId, new.active AND active AND NOT priceHidden
  FROM products WHERE id = new.productId;
END;

DROP TRIGGER products_nextVariantPrices;
CREATE TRIGGER products_nextVariantPrices AFTER UPDATE OF currency, categoryId, active, priceHidden ON products
WHEN (new.currency, new.categoryId, new.active AND NOT new.priceHidden) IS NOT (old.currency, old.categoryId, old.active AND NOT old.priceHidden)
BEGIN
  INSERT INTO priceHistory (productId, variantId, at, currency, priceKurus, discountPriceKurus, categoryId, isPublic)
  SELECT new.id, id, new.updatedAt, new.currency, priceKurus, discountPriceKurus, new.categoryId, active AND new.active AND NOT new.priceHidden
  FROM variants WHERE productId = new.id;
END;

ALTER TABLE products ADD COLUMN nameEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN descriptionEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN materialEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN tagsEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN featuresEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN metaTitleEn TEXT NOT NULL DEFAULT '';
ALTER TABLE products ADD COLUMN metaDescriptionEn TEXT NOT NULL DEFAULT '';

-- The English of all but a product's own fields. key is a name, which is translated once wherever it appears, or the
-- place of a longer text. source is the Turkish that was translated, which tells when that has changed.
CREATE TABLE translations (
  key TEXT PRIMARY KEY,
  source TEXT NOT NULL,
  text TEXT NOT NULL,
  isSample INTEGER NOT NULL
) STRICT;

-- Questions are searched in the visitor's language, as they are read.
ALTER TABLE faqEntries DROP COLUMN searchKey;

ALTER TABLE messages ADD COLUMN language TEXT NOT NULL DEFAULT 'tr';

-- JSON: what an import did to the translations of names, for its undo.
ALTER TABLE batches ADD COLUMN translations TEXT NOT NULL DEFAULT '[]';

CREATE TRIGGER categories_dropTranslations AFTER DELETE ON categories BEGIN
  DELETE FROM translations WHERE key > 'categories/' || old.id || '.' AND key < 'categories/' || old.id || '/';
END;

CREATE TRIGGER collections_dropTranslations AFTER DELETE ON collections BEGIN
  DELETE FROM translations WHERE key > 'collections/' || old.id || '.' AND key < 'collections/' || old.id || '/';
END;

CREATE TRIGGER campaigns_dropTranslations AFTER DELETE ON campaigns BEGIN
  DELETE FROM translations WHERE key > 'campaigns/' || old.id || '.' AND key < 'campaigns/' || old.id || '/';
END;

CREATE TRIGGER posts_dropTranslations AFTER DELETE ON posts BEGIN
  DELETE FROM translations WHERE key > 'posts/' || old.id || '.' AND key < 'posts/' || old.id || '/';
END;

CREATE TRIGGER faqEntries_dropTranslations AFTER DELETE ON faqEntries BEGIN
  DELETE FROM translations WHERE key > 'faqEntries/' || old.id || '.' AND key < 'faqEntries/' || old.id || '/';
END;

CREATE TRIGGER aboutItems_dropTranslations AFTER DELETE ON aboutItems BEGIN
  DELETE FROM translations WHERE key > 'aboutItems/' || old.id || '.' AND key < 'aboutItems/' || old.id || '/';
END;

CREATE TRIGGER heroSlides_dropTranslations AFTER DELETE ON heroSlides BEGIN
  DELETE FROM translations WHERE key > 'heroSlides/' || old.id || '.' AND key < 'heroSlides/' || old.id || '/';
END;
