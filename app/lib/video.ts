export const VIDEO_MAX_BYTES = 50 * 1024 * 1024;

export type VideoFormat = "mp4" | "webm" | "ogv";

/** A stored video as forms and pages name it: its id, a dot and its format. */
export function videoName(id: string, format: string): string {
  return `${id}.${format}`;
}

export function videoIdOf(name: string): string {
  return name.replace(/\..*/, "");
}

export function videoUrl(name: string): string {
  return `/uploads/${name.replace(".", "/video.")}`;
}
