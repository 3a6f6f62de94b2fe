import { href } from "~/lib/href";
import { IMAGE_MAX_BYTES, maxMegabytes, type ImageKind, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { scaledDown } from "./scale-down";

export interface UploadResult {
  pictures: Picture[];
  errors: string[];
}

/** All that this page has uploaded, for showing a draft again without the server. */
export const uploadedPictures: Picture[] = [];

/** Sends one image ahead of its form. */
export async function uploadImage(
  file: File,
  kind: ImageKind,
  onProgress: (percent: number) => void,
): Promise<UploadResult> {
  const refused = (reason: string): UploadResult => ({ pictures: [], errors: [`${file.name}: ${reason}`] });
  const content =
    kind !== "photo" && file.size > IMAGE_MAX_BYTES[kind]
      ? await scaledDown(file, IMAGE_MAX_BYTES[kind])
      : file;
  if (content.size > IMAGE_MAX_BYTES[kind])
    return refused(t("admin:images.tooLarge", { megabytes: maxMegabytes(kind) }));

  const { answer, isSignedOut } = await sendFile(
    href("/admin/uploads/:kind", { kind }),
    content,
    file.name,
    onProgress,
  );
  if (isSignedOut) return refused(t("admin:images.signedOut"));
  const result = answer as UploadResult | null;
  if (!result?.pictures) return refused(t(`admin:images.failed.${kind}`));
  uploadedPictures.push(...result.pictures);
  return result;
}

/** The answer is null unless it is JSON. XMLHttpRequest, because fetch reports no upload progress. */
export async function sendFile(
  url: string,
  content: Blob,
  name: string,
  onProgress: (percent: number) => void,
): Promise<{ answer: unknown; isSignedOut: boolean }> {
  const body = new FormData();
  body.append("upload", content, name);
  const request = new XMLHttpRequest();
  request.open("POST", url);
  request.responseType = "json";
  // The last tenth is the server converting it.
  request.upload.addEventListener("progress", ({ loaded, total }) =>
    onProgress(10 + Math.round((80 * loaded) / total)),
  );
  onProgress(10);
  await new Promise((resolve) => {
    request.addEventListener("loadend", resolve);
    request.send(body);
  });
  return { answer: request.response, isSignedOut: request.responseURL.includes("/admin/login") };
}
