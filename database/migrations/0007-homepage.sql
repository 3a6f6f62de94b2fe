-- A video is a file with a format and no widths.
ALTER TABLE files ADD COLUMN videoFormat TEXT;

ALTER TABLE heroSlides ADD COLUMN imageUrl TEXT NOT NULL DEFAULT '';
ALTER TABLE heroSlides ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

CREATE TABLE homeSections (
  name TEXT PRIMARY KEY,
  visible INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL
) STRICT;

INSERT INTO homeSections (name, visible, sortOrder) VALUES
  ('hero', 1, 1),
  ('categories', 1, 2),
  ('featured_products', 1, 3),
  ('campaigns', 1, 4),
  ('blog', 1, 5),
  ('instagram', 1, 6),
  ('social', 1, 7),
  ('newsletter', 1, 8);

CREATE TABLE videoBanners (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  videoId TEXT NOT NULL REFERENCES files,
  position TEXT NOT NULL CHECK (position IN ('left', 'right')),
  active INTEGER NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;
