-- Where a change that was sent after the accepted revision stands. Null without one, and once it is accepted or declined.
ALTER TABLE orders ADD COLUMN amendment TEXT CHECK (amendment IN ('sent', 'change', 'withdrawn'));
CREATE INDEX orders_amendment ON orders (amendment, cancelledAt) WHERE amendment IS NOT NULL;
CREATE INDEX orders_cancelled ON orders (cancelledAt) WHERE cancelledAt IS NOT NULL;

-- The last of these gives a quote its figures. An order has only the revision in force.
DROP VIEW listedRevisions;
CREATE VIEW listedRevisions AS
SELECT id, quoteId, revision, totalKurus, expiresAt FROM quoteRevisions AS own
WHERE ifnull(
  id = (SELECT revisionId FROM orders WHERE quoteId = own.quoteId),
  sentAt IS NOT NULL OR NOT EXISTS (
    SELECT 1 FROM quoteRevisions
    WHERE quoteId = own.quoteId AND revision = own.revision - 1 AND sentAt IS NOT NULL AND answer IS NULL
  )
);
CREATE TRIGGER orders_revisionInForce AFTER UPDATE OF revisionId ON orders BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT totalKurus, expiresAt FROM quoteRevisions WHERE id = new.revisionId
  ) WHERE id = new.quoteId;
END;

ALTER TABLE quotes ADD COLUMN lostReason TEXT
  CHECK (lostReason IN ('price', 'leadTime', 'competitor', 'project', 'noReply', 'other'));
ALTER TABLE quotes ADD COLUMN lostNote TEXT NOT NULL DEFAULT '';

CREATE INDEX quoteRevisions_firstSent ON quoteRevisions (sentAt, quoteId) WHERE revision = 1;
