export interface PagesTables {}
