-- One exchange with a customer. The token is stored as it is, because the seller sends its link again.
-- Expiry is not a status: it follows from the sent revision's expiresAt.
-- Triggers copy the latest revision's total and expiry here, so that the list counts and sums from one index.
CREATE TABLE quotes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  token TEXT NOT NULL UNIQUE,
  number TEXT UNIQUE,
  status TEXT NOT NULL CHECK (status IN ('new', 'preparing', 'sent', 'accepted', 'declined', 'spam')),
  name TEXT NOT NULL,
  phone TEXT NOT NULL,
  phoneKey TEXT NOT NULL,
  email TEXT NOT NULL,
  company TEXT NOT NULL,
  city TEXT NOT NULL,
  address TEXT NOT NULL,
  taxOffice TEXT NOT NULL,
  taxNumber TEXT NOT NULL,
  neededBy TEXT,
  note TEXT NOT NULL,
  messageId INTEGER REFERENCES messages ON DELETE SET NULL,
  assigneeId INTEGER REFERENCES users ON DELETE SET NULL,
  privateNotes TEXT NOT NULL DEFAULT '',
  consentText TEXT NOT NULL,
  contentHash TEXT,
  ipAddress TEXT,
  userAgent TEXT,
  searchKey TEXT NOT NULL,
  latestKurus INTEGER NOT NULL DEFAULT 0,
  latestExpiresAt INTEGER,
  isSample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE INDEX quotes_status ON quotes (status, createdAt, latestExpiresAt, latestKurus, assigneeId);
CREATE INDEX quotes_list ON quotes (createdAt, id, status, latestExpiresAt, assigneeId);
CREATE INDEX quotes_search ON quotes (number, searchKey);
CREATE INDEX quotes_content ON quotes (contentHash, createdAt) WHERE contentHash IS NOT NULL;
CREATE INDEX quotes_message ON quotes (messageId) WHERE messageId IS NOT NULL;
CREATE INDEX quotes_assignee ON quotes (assigneeId);
CREATE INDEX quotes_sample ON quotes (isSample) WHERE isSample = 1;

-- Revision 0 is what the buyer asked for. The seller's are numbered from 1, and only the last may be unsent.
-- parties is JSON of the seller's and the customer's details as they stood when it was sent.
CREATE TABLE quoteRevisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  quoteId INTEGER NOT NULL REFERENCES quotes ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  discountKind TEXT NOT NULL CHECK (discountKind IN ('percent', 'amount')),
  discountValue INTEGER NOT NULL CHECK (discountValue >= 0),
  validDays INTEGER NOT NULL,
  leadTime TEXT NOT NULL,
  paymentTerms TEXT NOT NULL,
  remarks TEXT NOT NULL,
  netKurus INTEGER NOT NULL,
  totalKurus INTEGER NOT NULL,
  sentAt INTEGER,
  expiresAt INTEGER,
  parties TEXT,
  logoId TEXT REFERENCES files,
  answer TEXT CHECK (answer IN ('accepted', 'declined', 'change')),
  answerNote TEXT NOT NULL DEFAULT '',
  answeredAt INTEGER,
  UNIQUE (quoteId, revision)
) STRICT;
CREATE TRIGGER quoteRevisions_insert AFTER INSERT ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM quoteRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;
CREATE TRIGGER quoteRevisions_update AFTER UPDATE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM quoteRevisions WHERE quoteId = new.quoteId)
  ) WHERE id = new.quoteId;
END;
CREATE TRIGGER quoteRevisions_delete AFTER DELETE ON quoteRevisions BEGIN
  UPDATE quotes SET (latestKurus, latestExpiresAt) = (
    SELECT ifnull(totalKurus, 0), expiresAt FROM (SELECT max(revision), totalKurus, expiresAt FROM quoteRevisions WHERE quoteId = old.quoteId)
  ) WHERE id = old.quoteId;
END;

-- A line holds its own copy of everything that the document shows. Without productId it is a free line, or its
-- product is gone. unitKurus is null while the price is hidden or not yet given.
CREATE TABLE quoteLines (
  revisionId INTEGER NOT NULL REFERENCES quoteRevisions ON DELETE CASCADE,
  position INTEGER NOT NULL,
  productId INTEGER REFERENCES products ON DELETE SET NULL,
  code TEXT NOT NULL,
  name TEXT NOT NULL,
  finish TEXT NOT NULL,
  photoId TEXT REFERENCES files,
  note TEXT NOT NULL,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  unitKurus INTEGER CHECK (unitKurus >= 0),
  discountBasisPoints INTEGER NOT NULL CHECK (discountBasisPoints BETWEEN 0 AND 10000),
  vatPercent INTEGER NOT NULL,
  PRIMARY KEY (revisionId, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX quoteLines_product ON quoteLines (productId);
CREATE INDEX quoteLines_photo ON quoteLines (photoId);

-- Kept apart from the quotes, so that deleting one never frees its number.
CREATE TABLE quoteNumbers (
  series TEXT PRIMARY KEY,
  last INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
