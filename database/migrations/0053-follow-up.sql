-- When the buyer opened a sent revision. One that predates this table may have been opened without a trace.
CREATE TABLE offerOpenings (
  revisionId INTEGER PRIMARY KEY REFERENCES quoteRevisions ON DELETE CASCADE,
  firstAt INTEGER,
  lastAt INTEGER,
  predatesRecords INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO offerOpenings (revisionId, predatesRecords) SELECT id, 1 FROM quoteRevisions WHERE sentAt IS NOT NULL;

-- The log of calls about a quote or a message. topic is what was waiting at the time, nextOn the day of the
-- next reminder, and formerOn the day that it replaced.
CREATE TABLE followUps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  quoteId INTEGER REFERENCES quotes ON DELETE CASCADE,
  messageId INTEGER REFERENCES messages ON DELETE CASCADE,
  topic TEXT NOT NULL CHECK (topic IN ('message', 'request', 'change', 'expiring', 'deposit', 'late', 'reminder')),
  result TEXT NOT NULL CHECK (result IN ('reached', 'noAnswer', 'wrote', 'rescheduled')),
  note TEXT NOT NULL,
  nextOn TEXT,
  formerOn TEXT,
  userId INTEGER REFERENCES users ON DELETE SET NULL,
  createdAt INTEGER NOT NULL,
  CHECK ((quoteId IS NULL) != (messageId IS NULL))
) STRICT;
CREATE INDEX followUps_quote ON followUps (quoteId, createdAt);
CREATE INDEX followUps_message ON followUps (messageId, createdAt);
CREATE INDEX followUps_created ON followUps (createdAt);
CREATE INDEX followUps_user ON followUps (userId);

ALTER TABLE quotes ADD COLUMN followUpOn TEXT;
ALTER TABLE messages ADD COLUMN followUpOn TEXT;
CREATE INDEX quotes_followUp ON quotes (followUpOn) WHERE followUpOn IS NOT NULL;
CREATE INDEX messages_followUp ON messages (followUpOn) WHERE followUpOn IS NOT NULL;
CREATE INDEX quoteRevisions_unanswered ON quoteRevisions (expiresAt, quoteId) WHERE answer IS NULL;
CREATE INDEX quoteRevisions_change ON quoteRevisions (quoteId, revision) WHERE answer = 'change';

CREATE TRIGGER quoteRevisions_answered AFTER UPDATE OF answeredAt ON quoteRevisions BEGIN
  UPDATE quotes SET followUpOn = NULL WHERE id = new.quoteId;
END;
CREATE TRIGGER orders_cancelled AFTER UPDATE OF cancelledAt ON orders WHEN new.cancelledAt IS NOT NULL BEGIN
  UPDATE quotes SET followUpOn = NULL WHERE id = new.quoteId;
END;

-- Only offers of the last two weeks that are still open get a day: three weekdays on.
UPDATE quotes SET followUpOn = (
  SELECT date(
    sentAt / 1000, 'unixepoch', '+3 hours',
    '+' || substr('3335554', strftime('%w', sentAt / 1000, 'unixepoch', '+3 hours') + 1, 1) || ' days'
  ) FROM quoteRevisions WHERE quoteId = quotes.id AND sentAt > unixepoch('now', '-14 days') * 1000 ORDER BY revision DESC
) WHERE status = 'sent' AND latestExpiresAt > unixepoch() * 1000;
