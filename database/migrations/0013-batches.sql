-- An import or a bulk price change, with what it takes to undo it.
CREATE TABLE batches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('import', 'prices')),
  label TEXT NOT NULL,
  at INTEGER NOT NULL,
  created INTEGER NOT NULL,
  updated INTEGER NOT NULL,
  undoneAt INTEGER
) STRICT;

-- subjectId has no foreign key, because a record that was deleted since is still listed. previous is JSON of the
-- values that the batch replaced, and null for a record that it created. fingerprint is of the content that it left.
CREATE TABLE batchItems (
  batchId INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  subject TEXT NOT NULL CHECK (subject IN ('products', 'categories', 'finishes')),
  subjectId INTEGER NOT NULL,
  name TEXT NOT NULL,
  previous TEXT,
  fingerprint TEXT NOT NULL,
  leftBecause TEXT CHECK (leftBecause IN ('edited', 'deleted', 'inUse', 'categoryGone')),
  PRIMARY KEY (batchId, subject, subjectId)
) STRICT, WITHOUT ROWID;

-- Photos that a batch replaced. The foreign key keeps the sweeper from them.
CREATE TABLE batchFiles (
  batchId INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  fileId TEXT NOT NULL REFERENCES files,
  PRIMARY KEY (batchId, fileId)
) STRICT, WITHOUT ROWID;
CREATE INDEX batchFiles_file ON batchFiles (fileId);
