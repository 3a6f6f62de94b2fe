CREATE TABLE instagramPosts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  imageId TEXT NOT NULL REFERENCES files,
  url TEXT NOT NULL,
  caption TEXT NOT NULL,
  sortOrder INTEGER NOT NULL,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE INDEX instagramPostsImage ON instagramPosts (imageId);
