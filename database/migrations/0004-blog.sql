CREATE TABLE posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  slug TEXT NOT NULL UNIQUE,
  category TEXT NOT NULL,
  categoryKey TEXT NOT NULL,
  author TEXT NOT NULL,
  coverId TEXT REFERENCES files,
  coverUrl TEXT NOT NULL,
  published INTEGER NOT NULL,
  publishedAt INTEGER CHECK (publishedAt IS NOT NULL OR NOT published),
  views INTEGER NOT NULL DEFAULT 0,
  readingMinutes INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  createdAt INTEGER NOT NULL,
  updatedAt INTEGER NOT NULL,
  -- The long texts come last, so that a list reads its columns without passing over them.
  opening TEXT NOT NULL,
  searchKey TEXT NOT NULL,
  content TEXT NOT NULL
) STRICT;
CREATE INDEX posts_published ON posts (published, publishedAt);
CREATE INDEX posts_cover ON posts (coverId);
