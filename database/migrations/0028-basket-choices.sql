-- What the buyer chose, as it was worded then, so that a line can still name it once it is withdrawn or changed.
-- Ids are never reused, and an undo brings one back, so they need no foreign key.
ALTER TABLE basketLines ADD COLUMN variant TEXT NOT NULL DEFAULT 'null';

-- finishId and finish stay those of the unnamed group.
ALTER TABLE basketLines ADD COLUMN groupFinishes TEXT NOT NULL DEFAULT '[]';
