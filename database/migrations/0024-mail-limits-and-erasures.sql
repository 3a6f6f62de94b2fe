ALTER TABLE outbox ADD COLUMN strangerKey TEXT;
CREATE INDEX outbox_strangers ON outbox (createdAt, strangerKey) WHERE strangerKey IS NOT NULL;

-- Any record so far may have been in a file that was uploaded.
ALTER TABLE consents ADD COLUMN iys TEXT NOT NULL DEFAULT 'new';
UPDATE consents SET iys = 'downloaded';

CREATE TABLE erasures (
  fingerprint TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (fingerprint, at)
) STRICT;
