export const VIDEO_MAX_BYTES = 50 * 1024 * 1024;

/** Browsers have stopped playing Ogg, so it is no longer accepted, but 0.1.0 stored it. */
export const VIDEO_FORMATS = ["mp4", "webm", "ogv"] as const;
export type VideoFormat = (typeof VIDEO_FORMATS)[number];

export function isPlayable(name: string): boolean {
  return !name.endsWith(".ogv");
}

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
