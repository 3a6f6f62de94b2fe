import pLimit from "p-limit";
import { useEffect, useRef, useState } from "react";
import type { FileResult } from "~/lib/file-result";
import { t } from "~/locales/translate";
import { compareFileNames } from "./dropped-files";
import { sendFile } from "./upload";

export interface UploadTarget {
  /** Takes one file, and answers with a list of its one result. */
  url: string;
  atOnce: number;
  /** Why a file is not worth sending. */
  refusalOf: (file: File) => string | null;
}

interface Upload {
  id: number;
  file: File;
  /** Null until its upload starts. */
  percent: number | null;
  result: FileResult | null;
}

interface FileQueue {
  uploads: Upload[];
  add: (files: File[]) => void;
  retry: (uploads: Upload[]) => void;
}

export function useFileQueue(target: UploadTarget): FileQueue {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [limit] = useState(() => pLimit(target.atOnce));
  const lastId = useRef(0);
  useEffect(() => () => limit.clearQueue(), [limit]);

  const update = (id: number, news: Partial<Upload>): void =>
    setUploads((all) => all.map((upload) => (upload.id === id ? { ...upload, ...news } : upload)));

  const enqueue = (added: Upload[]): void =>
    void limit.map(added, async ({ id, file }) =>
      update(id, { result: await uploadFile(target, file, (percent) => update(id, { percent })) }),
    );

  return {
    uploads,
    add(files) {
      // Lower numbers first, so that a sixth photo is not attached and then displaced.
      const added = files
        .toSorted((a, b) => compareFileNames(a.name, b.name))
        .map((file) => ({ id: ++lastId.current, file, percent: null, result: null }));
      setUploads((all) => [...all, ...added]);
      enqueue(added);
    },
    retry(failed) {
      for (const { id } of failed) update(id, { percent: null, result: null });
      enqueue(failed);
    },
  };
}

async function uploadFile(
  target: UploadTarget,
  file: File,
  onProgress: (percent: number) => void,
): Promise<FileResult> {
  const failed = (text: string): FileResult => ({ name: file.name, outcome: "failed", text });
  const refusal = target.refusalOf(file);
  if (refusal) return failed(refusal);
  const { answer, isSignedOut } = await sendFile(target.url, file, file.name, onProgress);
  return (
    (answer as FileResult[] | null)?.[0] ?? {
      ...failed(t(isSignedOut ? "admin:uploads.signedOut" : "admin:uploads.unreachable")),
      wasCutOff: true,
    }
  );
}
