-- A price as the owner gave it with KDV. No net amount in whole kuruş gives 4.999 lira at 10%, so it is kept
-- beside the net one, and counts only while that amount and that rate are the product's.
CREATE TABLE grossPrices (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  netKurus INTEGER NOT NULL,
  vatPercent INTEGER NOT NULL,
  grossKurus INTEGER NOT NULL,
  PRIMARY KEY (productId, netKurus, vatPercent)
) STRICT, WITHOUT ROWID;

-- JSON from each field to values that it held before it was edited in the panel. A sheet that still has one is old.
CREATE TABLE formerValues (
  productId INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
  fields TEXT NOT NULL
) STRICT;

-- How the owner mapped the columns of a file with this header, as a JSON array.
CREATE TABLE importLayouts (
  headerKey TEXT PRIMARY KEY,
  roles TEXT NOT NULL,
  chosenAt INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
