// The first match counts: most browsers also claim to be Chrome and Safari, and phones to be Linux or a Mac.
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OP[RT]\//,
  Yandex: /YaBrowser\//,
  "Samsung Internet": /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};

/** Such as "iPhone · Safari", or blank. Only these words are stored, never what the browser sent. */
export function deviceName(userAgent: string): string {
  return [SYSTEMS, BROWSERS]
    .flatMap((names) => Object.entries(names).find(([, mark]) => mark.test(userAgent))?.[0] ?? [])
    .join(" · ");
}
