-- The seller's own record. A quote keeps its own copy of the details that it prints.
CREATE TABLE customers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('company', 'person')),
  name TEXT NOT NULL,
  city TEXT NOT NULL,
  address TEXT NOT NULL,
  taxOffice TEXT NOT NULL,
  taxNumber TEXT NOT NULL,
  discountSteps TEXT NOT NULL,
  notes TEXT NOT NULL,
  nameKey TEXT NOT NULL,
  searchKey TEXT NOT NULL,
  sortKey TEXT NOT NULL,
  isAutomatic INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX customers_name ON customers (sortKey, id, searchKey);
CREATE INDEX customers_nameKey ON customers (nameKey, kind);
CREATE INDEX customers_taxNumber ON customers (taxNumber);
CREATE INDEX customers_sample ON customers (isSample) WHERE isSample = 1;

-- A number or an address may belong to several customers, as an architect's does.
CREATE TABLE customerContacts (
  customerId INTEGER NOT NULL REFERENCES customers ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  title TEXT NOT NULL,
  phone TEXT NOT NULL,
  phoneKey TEXT NOT NULL,
  email TEXT NOT NULL,
  PRIMARY KEY (customerId, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX customerContacts_phone ON customerContacts (phoneKey);
CREATE INDEX customerContacts_email ON customerContacts (email);

ALTER TABLE quotes ADD COLUMN customerId INTEGER REFERENCES customers ON DELETE SET NULL;
CREATE INDEX quotes_customer ON quotes (customerId, createdAt);
ALTER TABLE messages ADD COLUMN customerId INTEGER REFERENCES customers ON DELETE SET NULL;
CREATE INDEX messages_customer ON messages (customerId, createdAt);

-- A customer that was only copied from quotes goes with the last of them, so retention periods reach it too.
CREATE TRIGGER quotes_deletedOfCustomer AFTER DELETE ON quotes WHEN old.customerId IS NOT NULL BEGIN
  DELETE FROM customers WHERE id = old.customerId AND isAutomatic = 1
    AND NOT EXISTS (SELECT 1 FROM quotes WHERE customerId = old.customerId);
END;
CREATE TRIGGER quotes_leftCustomer AFTER UPDATE OF customerId ON quotes WHEN old.customerId != new.customerId BEGIN
  DELETE FROM customers WHERE id = old.customerId AND isAutomatic = 1
    AND NOT EXISTS (SELECT 1 FROM quotes WHERE customerId = old.customerId);
END;

-- Gathering needs folded names, so the server does it at its next start, and then deletes this row.
INSERT INTO settings (name, value, isSample)
SELECT 'ungatheredQuotes', '{}', 0 WHERE EXISTS (SELECT 1 FROM quotes);

ALTER TABLE quoteRevisions ADD COLUMN paymentPlan TEXT;

-- What follows an acceptance. revisionId is the revision that was accepted last, and acceptedAt the first acceptance.
CREATE TABLE orders (
  quoteId INTEGER PRIMARY KEY REFERENCES quotes ON DELETE CASCADE,
  revisionId INTEGER NOT NULL REFERENCES quoteRevisions ON DELETE CASCADE,
  acceptedAt INTEGER NOT NULL,
  stage TEXT CHECK (stage IN ('deposit', 'production', 'shipping', 'delivered')),
  expectedOn TEXT,
  deliveredAt INTEGER,
  cancelledAt INTEGER,
  cancelReason TEXT NOT NULL DEFAULT '',
  predatesStages INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX orders_revision ON orders (revisionId);
CREATE INDEX orders_stage ON orders (stage, cancelledAt, expectedOn);
CREATE INDEX orders_accepted ON orders (acceptedAt);
INSERT INTO orders (quoteId, revisionId, acceptedAt, predatesStages)
SELECT quotes.id, revision.id, coalesce(revision.answeredAt, revision.sentAt), 1
FROM quotes JOIN quoteRevisions AS revision ON revision.id = (
  SELECT id FROM quoteRevisions WHERE quoteId = quotes.id AND sentAt IS NOT NULL ORDER BY revision DESC
)
WHERE status = 'accepted';

-- They belong to the order, so a later revision carries them over. A refund is negative.
CREATE TABLE payments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  quoteId INTEGER NOT NULL REFERENCES orders ON DELETE CASCADE,
  amountKurus INTEGER NOT NULL CHECK (amountKurus != 0),
  paidOn TEXT NOT NULL,
  note TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX payments_order ON payments (quoteId, amountKurus);
