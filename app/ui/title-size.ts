const LONG_TITLE = 48;

/** The size of a page's title. A long one is set smaller, so that it leaves the first screen to the content. */
export function titleSize(title: string, usual: string): string {
  return title.length > LONG_TITLE ? "text-2xl lg:text-3xl" : usual;
}
