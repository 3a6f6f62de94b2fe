-- Rebuilt, because an import now also creates collections and specifications.
CREATE TABLE newBatchItems (
  batchId INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  subject TEXT NOT NULL CHECK (subject IN ('products', 'categories', 'finishes', 'collections', 'specifications')),
  subjectId INTEGER NOT NULL,
  name TEXT NOT NULL,
  previous TEXT,
  written TEXT NOT NULL DEFAULT '{}',
  fingerprint TEXT NOT NULL,
  leftBecause TEXT,
  PRIMARY KEY (batchId, subject, subjectId)
) STRICT, WITHOUT ROWID;
INSERT INTO newBatchItems
SELECT batchId, subject, subjectId, name, previous, written, fingerprint, leftBecause FROM batchItems;
DROP TABLE batchItems;
ALTER TABLE newBatchItems RENAME TO batchItems;
