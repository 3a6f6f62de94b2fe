-- A maker's list goes on naming a category or a collection as it was before the owner renamed or moved it.
CREATE TABLE formerCategories (
  id INTEGER PRIMARY KEY,
  categoryId INTEGER NOT NULL REFERENCES categories ON DELETE CASCADE,
  name TEXT NOT NULL,
  parentId INTEGER REFERENCES categories ON DELETE CASCADE
) STRICT;
CREATE INDEX formerCategories_category ON formerCategories (categoryId);
CREATE INDEX formerCategories_parent ON formerCategories (parentId);
CREATE TRIGGER categories_former AFTER UPDATE OF name, parentId ON categories
WHEN (old.name != new.name OR old.parentId IS NOT new.parentId)
  AND (old.parentId IS NULL OR EXISTS (SELECT 1 FROM categories WHERE id = old.parentId))
BEGIN
  INSERT INTO formerCategories (categoryId, name, parentId) VALUES (old.id, old.name, old.parentId);
END;

CREATE TABLE formerCollections (
  id INTEGER PRIMARY KEY,
  collectionId INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
  name TEXT NOT NULL
) STRICT;
CREATE INDEX formerCollections_collection ON formerCollections (collectionId);
CREATE TRIGGER collections_former AFTER UPDATE OF name ON collections WHEN old.name != new.name BEGIN
  INSERT INTO formerCollections (collectionId, name) VALUES (old.id, old.name);
END;
