-- A visitor's basket, opened by their cookie, or a frozen copy of one, opened by its link.
CREATE TABLE baskets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tokenHash TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL CHECK (kind IN ('own', 'shared')),
  sourceId INTEGER REFERENCES baskets ON DELETE SET NULL,
  touchedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX baskets_source ON baskets (sourceId) WHERE sourceId IS NOT NULL;
CREATE INDEX baskets_touched ON baskets (touchedAt);

-- name and finish are copies, shown only once the product or the finish is withdrawn.
CREATE TABLE basketLines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  basketId INTEGER NOT NULL REFERENCES baskets ON DELETE CASCADE,
  productId INTEGER REFERENCES products ON DELETE SET NULL,
  finishId INTEGER REFERENCES finishes ON DELETE SET NULL,
  name TEXT NOT NULL,
  finish TEXT NOT NULL,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  note TEXT NOT NULL
) STRICT;
CREATE INDEX basketLines_basket ON basketLines (basketId);
CREATE INDEX basketLines_product ON basketLines (productId);
CREATE INDEX basketLines_finish ON basketLines (finishId);
