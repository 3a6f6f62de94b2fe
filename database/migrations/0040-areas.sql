-- Rebuilt, because a quantity may now have decimals. A discount is a JSON array of steps, in basis points.
CREATE TABLE measuredLines (
  revisionId INTEGER NOT NULL REFERENCES quoteRevisions ON DELETE CASCADE,
  position INTEGER NOT NULL,
  productId INTEGER REFERENCES products ON DELETE SET NULL,
  variantId INTEGER REFERENCES variants ON DELETE SET NULL,
  code TEXT NOT NULL,
  name TEXT NOT NULL,
  variant TEXT NOT NULL,
  finish TEXT NOT NULL,
  photoId TEXT REFERENCES files,
  note TEXT NOT NULL,
  quantity REAL NOT NULL CHECK (quantity > 0),
  unitKurus INTEGER CHECK (unitKurus >= 0),
  discountSteps TEXT NOT NULL,
  vatPercent INTEGER NOT NULL,
  isPriceByHand INTEGER NOT NULL,
  isVatByHand INTEGER NOT NULL,
  area TEXT NOT NULL DEFAULT '',
  unit TEXT NOT NULL DEFAULT 'piece',
  role TEXT NOT NULL DEFAULT 'required' CHECK (role IN ('required', 'optional', 'alternative')),
  dimensions TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (revisionId, position)
) STRICT, WITHOUT ROWID;
INSERT INTO measuredLines (
  revisionId, position, productId, variantId, code, name, variant, finish, photoId, note, quantity, unitKurus,
  discountSteps, vatPercent, isPriceByHand, isVatByHand
)
SELECT revisionId, position, productId, variantId, code, name, variant, finish, photoId, note, quantity, unitKurus,
  iif(discountBasisPoints > 0, json_array(discountBasisPoints), '[]'), vatPercent, isPriceByHand, isVatByHand
FROM quoteLines;
DROP TABLE quoteLines;
ALTER TABLE measuredLines RENAME TO quoteLines;
CREATE INDEX quoteLines_product ON quoteLines (productId);
CREATE INDEX quoteLines_photo ON quoteLines (photoId);
CREATE INDEX quoteLines_variant ON quoteLines (variantId) WHERE variantId IS NOT NULL;

-- discountValue is left to hold an amount.
ALTER TABLE quoteRevisions ADD COLUMN discountSteps TEXT NOT NULL DEFAULT '[]';
UPDATE quoteRevisions SET discountSteps = json_array(discountValue), discountValue = 0
WHERE discountKind = 'percent' AND discountValue > 0;
ALTER TABLE quoteRevisions ADD COLUMN areas TEXT NOT NULL DEFAULT '[]';
ALTER TABLE quoteRevisions ADD COLUMN picks TEXT NOT NULL DEFAULT '[]';

ALTER TABLE baskets ADD COLUMN areas TEXT NOT NULL DEFAULT '[]';
ALTER TABLE basketLines ADD COLUMN area TEXT NOT NULL DEFAULT '';
-- The buyer's own words, as opposed to a product that was deleted.
ALTER TABLE basketLines ADD COLUMN isFree INTEGER NOT NULL DEFAULT 0;
