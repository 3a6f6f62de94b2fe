-- The owner's answers about a list's variants, as JSON.
ALTER TABLE importLayouts ADD COLUMN shape TEXT NOT NULL DEFAULT '{}';
