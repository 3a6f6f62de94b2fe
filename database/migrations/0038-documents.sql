-- The folded file name, by which an upload or a sheet finds a stored document.
ALTER TABLE productDocuments ADD COLUMN nameKey TEXT NOT NULL DEFAULT '';
CREATE INDEX productDocuments_name ON productDocuments (nameKey, fileId);

-- Documents that no product has yet. `note` says why their file name did not attach them.
CREATE TABLE trayDocuments (
  nameKey TEXT PRIMARY KEY,
  fileId TEXT NOT NULL REFERENCES files,
  fileName TEXT NOT NULL,
  title TEXT NOT NULL,
  note TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX trayDocuments_file ON trayDocuments (fileId);
