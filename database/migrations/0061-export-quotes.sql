-- A revision's amounts, its lines' and its order's payments are hundredths of its currency.
ALTER TABLE quoteRevisions ADD COLUMN currency TEXT NOT NULL DEFAULT 'TRY';
ALTER TABLE quoteRevisions ADD COLUMN rates TEXT NOT NULL DEFAULT '{}';
ALTER TABLE quoteRevisions ADD COLUMN language TEXT NOT NULL DEFAULT 'tr';
ALTER TABLE quoteRevisions ADD COLUMN exportTerms TEXT;
ALTER TABLE quoteRevisions ADD COLUMN facts TEXT NOT NULL DEFAULT '{}';

-- latestKurus stays lira, at the revision's own rate, so that quotes in different currencies can be summed.
ALTER TABLE quotes ADD COLUMN latestCurrency TEXT NOT NULL DEFAULT 'TRY';
ALTER TABLE quotes ADD COLUMN latestAmount INTEGER NOT NULL DEFAULT 0;
UPDATE quotes SET latestAmount = latestKurus;

DROP TRIGGER quoteRevisions_insert;
DROP TRIGGER quoteRevisions_update;
DROP TRIGGER quoteRevisions_delete;
DROP TRIGGER orders_revisionInForce;
DROP VIEW listedRevisions;

-- The last of these gives a quote its figures. An order has only the revision in force.
CREATE VIEW listedRevisions AS
SELECT id, quoteId, revision, currency, totalKurus, expiresAt,
  iif(currency = 'TRY', totalKurus, CAST(round(totalKurus / 10000.0 * (rates -> currency ->> 'value')) AS INTEGER)) AS liraKurus
FROM quoteRevisions AS own
WHERE ifnull(
  id = (SELECT revisionId FROM orders WHERE quoteId = own.quoteId),
  sentAt IS NOT NULL OR NOT EXISTS (
    SELECT 1 FROM quoteRevisions
    WHERE quoteId = own.quoteId AND revision = own.revision - 1 AND sentAt IS NOT NULL AND answer IS NULL
  )
);

CREATE TRIGGER quoteRevisions_insert AFTER INSERT ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestCurrency, latestAmount, latestExpiresAt) = (
    SELECT ifnull(liraKurus, 0), ifnull(currency, 'TRY'), ifnull(totalKurus, 0), expiresAt
    FROM (SELECT max(revision), liraKurus, currency, totalKurus, expiresAt FROM listedRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;

CREATE TRIGGER quoteRevisions_update AFTER UPDATE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestCurrency, latestAmount, latestExpiresAt) = (
    SELECT ifnull(liraKurus, 0), ifnull(currency, 'TRY'), ifnull(totalKurus, 0), expiresAt
    FROM (SELECT max(revision), liraKurus, currency, totalKurus, expiresAt FROM listedRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;

CREATE TRIGGER quoteRevisions_delete AFTER DELETE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestCurrency, latestAmount, latestExpiresAt) = (
    SELECT ifnull(liraKurus, 0), ifnull(currency, 'TRY'), ifnull(totalKurus, 0), expiresAt
    FROM (SELECT max(revision), liraKurus, currency, totalKurus, expiresAt FROM listedRevisions WHERE quoteId = old.quoteId)
  ) WHERE id = old.quoteId;
END;

CREATE TRIGGER orders_revisionInForce AFTER UPDATE OF revisionId ON orders BEGIN
  UPDATE quotes SET (latestKurus, latestCurrency, latestAmount, latestExpiresAt) = (
    SELECT ifnull(liraKurus, 0), ifnull(currency, 'TRY'), ifnull(totalKurus, 0), expiresAt
    FROM (SELECT max(revision), liraKurus, currency, totalKurus, expiresAt FROM listedRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;
