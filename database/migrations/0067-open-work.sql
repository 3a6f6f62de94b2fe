-- A revision's row holds a whole frozen document. These spare reading thousands of them to count open work.
CREATE INDEX quoteRevisions_sent ON quoteRevisions (quoteId, revision, answer, sentAt) WHERE sentAt IS NOT NULL;
CREATE INDEX quoteRevisions_plan ON quoteRevisions (id, paymentPlan, totalKurus, answeredAt) WHERE paymentPlan IS NOT NULL;
CREATE INDEX quotes_unsent ON quotes (status, number) WHERE number IS NULL;
