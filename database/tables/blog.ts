export interface BlogTables {}
