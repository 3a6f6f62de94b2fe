ALTER TABLE settings ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

-- A setting's value is JSON, which can hold no foreign key, so the files that it names are listed here.
CREATE TABLE settingFiles (
  name TEXT NOT NULL REFERENCES settings ON DELETE CASCADE,
  fileId TEXT NOT NULL REFERENCES files,
  PRIMARY KEY (name, fileId)
) STRICT, WITHOUT ROWID;
