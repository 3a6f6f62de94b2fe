CREATE INDEX messages_email ON messages (email);
CREATE INDEX messages_phone ON messages (phoneKey);
CREATE INDEX quotes_email ON quotes (email);
CREATE INDEX quotes_phone ON quotes (phoneKey);

-- Only such a quote's revisions can hold another address or number than its own row.
ALTER TABLE quotes ADD COLUMN contactChanged INTEGER NOT NULL DEFAULT 0;
CREATE INDEX quotes_contactChanged ON quotes (contactChanged) WHERE contactChanged = 1;

UPDATE quotes SET contactChanged = 1 WHERE EXISTS (
  SELECT 1 FROM quoteRevisions WHERE quoteId = quotes.id AND (
    ifnull(parties -> '$.customer', formerCustomer) ->> 'email' != email
    OR ifnull(parties -> '$.customer', formerCustomer) ->> 'phone' != phone
  )
);

CREATE TRIGGER quotes_contactChanged AFTER UPDATE OF email, phone ON quotes
WHEN (new.email, new.phone) != (old.email, old.phone) BEGIN
  UPDATE quotes SET contactChanged = 1 WHERE id = new.id;
END;
