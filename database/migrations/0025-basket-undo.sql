-- A removed line is kept for a while, so that it can be brought back.
ALTER TABLE basketLines ADD COLUMN removedAt INTEGER;
CREATE INDEX basketLines_removed ON basketLines (removedAt) WHERE removedAt IS NOT NULL;

-- The shared line that this one was copied from. Ids are never reused, so it may outlive that line.
ALTER TABLE basketLines ADD COLUMN copiedFrom INTEGER;

-- What the last change added, if it was an addition. It tells a second tap from a second wish.
ALTER TABLE baskets ADD COLUMN lastAdded TEXT;
