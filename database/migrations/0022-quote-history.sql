-- A quote can be closed. SQLite cannot change a CHECK, so the column is replaced.
DROP INDEX quotes_status;
DROP INDEX quotes_list;
ALTER TABLE quotes RENAME COLUMN status TO oldStatus;
ALTER TABLE quotes ADD COLUMN status TEXT NOT NULL DEFAULT 'new'
  CHECK (status IN ('new', 'preparing', 'sent', 'accepted', 'declined', 'closed', 'spam'));
UPDATE quotes SET status = oldStatus;
ALTER TABLE quotes DROP COLUMN oldStatus;
CREATE INDEX quotes_status ON quotes (status, createdAt, latestExpiresAt, latestKurus, assigneeId);
CREATE INDEX quotes_list ON quotes (createdAt, id, status, latestExpiresAt, assigneeId);

-- JSON of the answers that came before the revision's present one, oldest first.
ALTER TABLE quoteRevisions ADD COLUMN earlierReplies TEXT NOT NULL DEFAULT '[]';
-- On a draft: JSON of the customer's details before it, which come back if it is never sent.
ALTER TABLE quoteRevisions ADD COLUMN formerCustomer TEXT;
UPDATE quoteRevisions SET formerCustomer = (
  SELECT parties -> '$.customer' FROM quoteRevisions AS sent
  WHERE sent.quoteId = quoteRevisions.quoteId AND sent.revision = quoteRevisions.revision - 1
) WHERE sentAt IS NULL AND revision > 1;

-- The last of these gives a quote its figures. A draft does not hide an offer that awaits its answer.
CREATE VIEW listedRevisions AS
SELECT id, quoteId, revision, totalKurus, expiresAt FROM quoteRevisions AS own
WHERE sentAt IS NOT NULL OR NOT EXISTS (
  SELECT 1 FROM quoteRevisions
  WHERE quoteId = own.quoteId AND revision = own.revision - 1 AND sentAt IS NOT NULL AND answer IS NULL
);
DROP TRIGGER quoteRevisions_insert;
CREATE TRIGGER quoteRevisions_insert AFTER INSERT ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM listedRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;
DROP TRIGGER quoteRevisions_update;
CREATE TRIGGER quoteRevisions_update AFTER UPDATE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM listedRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;
DROP TRIGGER quoteRevisions_delete;
CREATE TRIGGER quoteRevisions_delete AFTER DELETE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM listedRevisions WHERE quoteId = old.quoteId)
  ) WHERE id = old.quoteId;
END;
UPDATE quoteRevisions SET totalKurus = totalKurus WHERE sentAt IS NULL AND revision > 1;
UPDATE quotes SET status = 'sent'
WHERE status = 'preparing' AND latestExpiresAt > unixepoch() * 1000 AND (
  SELECT answer FROM quoteRevisions WHERE quoteId = quotes.id AND sentAt IS NOT NULL ORDER BY revision DESC
) IS NULL;

-- What a re-issue keeps. A stored value counts as the seller's unless the request or the catalogue is known to have had it.
ALTER TABLE quoteLines ADD COLUMN isPriceByHand INTEGER NOT NULL DEFAULT 0;
ALTER TABLE quoteLines ADD COLUMN isVatByHand INTEGER NOT NULL DEFAULT 0;
UPDATE quoteLines AS line SET
  isPriceByHand = unitKurus IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM quoteLines WHERE revisionId = request.id AND productId = line.productId AND unitKurus = line.unitKurus
  ) AND unitKurus IS NOT (
    SELECT ifnull(discountPriceKurus, priceKurus) FROM priceHistory
    WHERE productId = line.productId AND at <= ifnull(offer.sentAt, at) ORDER BY id DESC
  ),
  isVatByHand = NOT EXISTS (
    SELECT 1 FROM quoteLines WHERE revisionId = request.id AND productId = line.productId AND vatPercent = line.vatPercent
  ) AND vatPercent IS NOT (
    SELECT coalesce(products.vatPercent, (SELECT value ->> '$.vatPercent' FROM settings WHERE name = 'catalogue'), 10)
    FROM products WHERE id = line.productId
  )
FROM quoteRevisions AS offer
LEFT JOIN quoteRevisions AS request ON request.quoteId = offer.quoteId AND request.revision = 0
WHERE offer.id = line.revisionId AND offer.revision > 0 AND line.productId IS NOT NULL;

-- What became of each mail of a revision, which the outbox forgets. outboxId may name a row that is gone.
CREATE TABLE quoteMails (
  outboxId INTEGER PRIMARY KEY,
  revisionId INTEGER NOT NULL REFERENCES quoteRevisions ON DELETE CASCADE,
  queuedAt INTEGER NOT NULL,
  deliveredAt INTEGER
) STRICT;
CREATE INDEX quoteMails_revision ON quoteMails (revisionId);
CREATE TRIGGER outbox_quoteMail AFTER UPDATE OF sentAt ON outbox BEGIN
  UPDATE quoteMails SET deliveredAt = new.sentAt WHERE outboxId = new.id;
END;
INSERT INTO quoteMails (outboxId, revisionId, queuedAt)
SELECT outbox.id, quoteRevisions.id, createdAt FROM outbox JOIN quoteRevisions
  ON quoteId = content ->> '$.attachment.input.quoteId' AND revision = content ->> '$.attachment.input.revision';
UPDATE outbox SET content = json_set(content, '$.onlyIf', json_array(json_object('name', 'offerIsOpen', 'input', content -> '$.attachment.input')))
WHERE content ->> '$.attachment.name' = 'quote';
