-- A product's history holds all that decides what a visitor pays for it: its prices, its category, which
-- campaigns go by, and whether the price was on the site. Triggers keep it, so that no write can forget to.
ALTER TABLE priceHistory ADD COLUMN categoryId INTEGER;
ALTER TABLE priceHistory ADD COLUMN isPublic INTEGER NOT NULL DEFAULT 1;
UPDATE priceHistory SET (categoryId, isPublic) =
  (SELECT categoryId, active AND NOT priceHidden FROM products WHERE products.id = productId);

CREATE TRIGGER products_firstPrice AFTER INSERT ON products
BEGIN
  INSERT INTO priceHistory (productId, at, priceKurus, discountPriceKurus, categoryId, isPublic)
  VALUES (new.id, new.updatedAt, new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden);
END;

CREATE TRIGGER products_nextPrice AFTER UPDATE OF priceKurus, discountPriceKurus, categoryId, active, priceHidden ON products
WHEN (new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden)
  IS NOT (old.priceKurus, old.discountPriceKurus, old.categoryId, old.active AND NOT old.priceHidden)
BEGIN
  INSERT INTO priceHistory (productId, at, priceKurus, discountPriceKurus, categoryId, isPublic)
  VALUES (new.id, new.updatedAt, new.priceKurus, new.discountPriceKurus, new.categoryId, new.active AND NOT new.priceHidden);
END;

-- The terms of each active campaign, as JSON, and when they stood. A row outlives its campaign.
CREATE TABLE campaignHistory (
  id INTEGER PRIMARY KEY,
  terms TEXT NOT NULL,
  since INTEGER NOT NULL,
  until INTEGER
) STRICT;

INSERT INTO campaignHistory (terms, since)
SELECT
  json_object(
    'percent', percent, 'startsAt', startsAt, 'endsAt', endsAt,
    'coversAll', json(iif(target = 'all', 'true', 'false')),
    'categoryIds', json((SELECT json_group_array(categoryId) FROM campaignCategories WHERE campaignId = campaigns.id)),
    'productIds', json((SELECT json_group_array(productId) FROM campaignProducts WHERE campaignId = campaigns.id))
  ),
  updatedAt
FROM campaigns WHERE active = 1;
