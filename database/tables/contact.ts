export interface ContactTables {}
