-- A customer's rating of one product of their accepted quote. name is the public one that they chose.
CREATE TABLE reviews (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  quoteId INTEGER NOT NULL REFERENCES quotes ON DELETE CASCADE,
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 5),
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('pending', 'approved', 'rejected')),
  consentText TEXT NOT NULL,
  isSample INTEGER NOT NULL,
  createdAt INTEGER NOT NULL,
  UNIQUE (quoteId, productId)
) STRICT;
-- Holds the stars, so that a page of cards never reads a review's row.
CREATE INDEX reviews_product ON reviews (productId, status, createdAt, stars);
CREATE INDEX reviews_status ON reviews (status, createdAt);
CREATE INDEX reviews_sample ON reviews (isSample) WHERE isSample = 1;
