-- Which products the last few stamps differ by, so that an edit does not make the server read every word again.
ALTER TABLE searchStamp ADD COLUMN edits TEXT NOT NULL DEFAULT '[]';
DROP TRIGGER products_unindexed;
