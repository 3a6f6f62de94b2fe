-- A free line may be measured, as in 12,5 m.
ALTER TABLE basketLines ADD COLUMN measured REAL NOT NULL DEFAULT 1 CHECK (measured > 0);
UPDATE basketLines SET measured = quantity;
ALTER TABLE basketLines DROP COLUMN quantity;
ALTER TABLE basketLines RENAME COLUMN measured TO quantity;
ALTER TABLE basketLines ADD COLUMN unit TEXT NOT NULL DEFAULT 'piece';

ALTER TABLE baskets ADD COLUMN currentArea TEXT NOT NULL DEFAULT '';
ALTER TABLE baskets ADD COLUMN addedKeys TEXT NOT NULL DEFAULT '[]';
