-- An undo now works by field, and can be tried again. So an item also keeps the values that the batch wrote
-- (written), lists its reasons by field (leftBecause), and is deleted once nothing of it is left to undo.
CREATE TABLE newBatchItems (
  batchId INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  subject TEXT NOT NULL CHECK (subject IN ('products', 'categories', 'finishes')),
  subjectId INTEGER NOT NULL,
  name TEXT NOT NULL,
  previous TEXT,
  written TEXT NOT NULL DEFAULT '{}',
  fingerprint TEXT NOT NULL,
  leftBecause TEXT,
  PRIMARY KEY (batchId, subject, subjectId)
) STRICT, WITHOUT ROWID;

INSERT INTO newBatchItems (batchId, subject, subjectId, name, previous, fingerprint, leftBecause)
SELECT batchId, subject, subjectId, name, previous, fingerprint,
  iif(leftBecause IS NULL, NULL, json_array(json_object('field', NULL, 'reason', leftBecause)))
FROM batchItems JOIN batches ON batches.id = batchId
WHERE undoneAt IS NULL OR leftBecause IS NOT NULL;

DROP TABLE batchItems;
ALTER TABLE newBatchItems RENAME TO batchItems;

-- The price history tells the prices and the category that an earlier batch left: in the row that the batch
-- added, or else in the last one before it.
UPDATE batchItems SET written = coalesce((
  SELECT json_set(
    iif(isPublic, '{"active":true,"priceHidden":false}', '{}'),
    '$.priceKurus', priceKurus, '$.discountPriceKurus', discountPriceKurus, '$.categoryId', categoryId
  )
  FROM batches JOIN priceHistory ON priceHistory.id = coalesce(
    (SELECT min(id) FROM priceHistory AS own WHERE own.productId = subjectId AND own.at = batches.at),
    (SELECT max(id) FROM priceHistory AS earlier WHERE earlier.productId = subjectId AND earlier.at < batches.at)
  )
  WHERE batches.id = batchId
), '{}')
WHERE subject = 'products' AND previous IS NOT NULL;

-- A yes or no that it changed became the opposite.
UPDATE batchItems SET written = json_patch(written, (
  SELECT json_group_object(key, json(iif(type = 'true', 'false', 'true')))
  FROM json_each(previous, '$.changed') WHERE type IN ('true', 'false')
))
WHERE subject = 'products' AND previous IS NOT NULL;
