import type Sqlite from "better-sqlite3";

/** Copies the rows that `from` names `source`. `changes` are SQL, in which `nth` counts the copies from 1000. */
type Copy = (table: string, from: string, changes: Record<string, string>) => void;

export function rowCopier(db: Sqlite.Database, copies: number): Copy {
  return (table, from, changes) => {
    const names = db.prepare<[], string>(`select name from pragma_table_info('${table}')`).pluck().all();
    const values = names.map((name) => changes[name] ?? `source.${name}`);
    db.exec(`with recursive copies(nth) as (select 1000 union all select nth + 1 from copies limit ${copies})
      insert into ${table} (${names.join()}) select ${values.join()} from copies join ${from}`);
  };
}

/** The sample's eight quotes in turn, with their revisions and lines. */
export function copyQuotes(copy: Copy, changes: Record<string, string>): void {
  copy("quotes", "quotes as source on source.id = nth % 8 + 1", {
    id: "nth",
    isSample: "0",
    createdAt: "source.createdAt - nth * 3600000",
    token: "'copy' || nth",
    number: "source.number || nth",
    ...changes,
  });
  copy("quoteRevisions", "quoteRevisions as source on source.quoteId = nth % 8 + 1", {
    id: "nth * 10 + source.revision",
    quoteId: "nth",
  });
  copy(
    "quoteLines",
    "quoteRevisions on quoteId = nth % 8 + 1 join quoteLines as source on revisionId = quoteRevisions.id",
    { revisionId: "nth * 10 + revision" },
  );
}
