import pLimit from "p-limit";
import { useEffect, useRef, useState } from "react";
import { href } from "~/lib/href";
import { IMAGE_MAX_BYTES, maxMegabytes } from "~/lib/picture";
import { t } from "~/locales/translate";
import { compareFileNames } from "~/ui/forms/dropped-files";
import { sendFile } from "~/ui/forms/upload";
import { UPLOADS_AT_ONCE, type PhotoResult } from "./photo-tray";

interface Upload {
  id: number;
  file: File;
  /** Null until its upload starts. */
  percent: number | null;
  result: PhotoResult | null;
}

interface PhotoQueue {
  uploads: Upload[];
  add: (files: File[]) => void;
  retry: (uploads: Upload[]) => void;
}

export function usePhotoQueue(): PhotoQueue {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [limit] = useState(() => pLimit(UPLOADS_AT_ONCE));
  const lastId = useRef(0);
  useEffect(() => () => limit.clearQueue(), [limit]);

  const update = (id: number, news: Partial<Upload>): void =>
    setUploads((all) => all.map((upload) => (upload.id === id ? { ...upload, ...news } : upload)));

  const enqueue = (added: Upload[]): void =>
    void limit.map(added, async ({ id, file }) =>
      update(id, { result: await uploadPhoto(file, (percent) => update(id, { percent })) }),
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

async function uploadPhoto(file: File, onProgress: (percent: number) => void): Promise<PhotoResult> {
  const failed = (text: string): PhotoResult => ({ name: file.name, outcome: "failed", text });
  if (file.size > IMAGE_MAX_BYTES.photo)
    return failed(t("admin:images.tooLarge", { megabytes: maxMegabytes("photo") }));
  const { answer, isSignedOut } = await sendFile(href("/admin/photos/upload"), file, file.name, onProgress);
  return (
    (answer as PhotoResult[] | null)?.[0] ?? {
      ...failed(t(isSignedOut ? "admin:photos.signedOut" : "admin:photos.unreachable")),
      wasCutOff: true,
    }
  );
}
