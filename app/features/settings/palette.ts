/** What styles.css leaves to the brand. Each keeps AA contrast with all that it meets, whatever the colour. */
export interface Palette {
  accent: string;
  deep: string;
  darkAccent: string;
  darkDeep: string;
}

type Rgb = number[];

const [BLACK, WHITE] = ["#000000", "#ffffff"];
// From styles.css: the grounds that come closest to the accent in each theme, and the text on `deep`.
const LIGHT_WASH = "#eeebe5";
const DARK_WASH = "#2b2620";
const ON_DEEP = "#f2ece3";
/** AA asks for 4.5. Badges put the accent on a tint of itself, which takes up the rest. */
const ACCENT_CONTRAST = 5.3;

export function paletteOf(color: string): Palette {
  return {
    accent: towards(BLACK, color, LIGHT_WASH, ACCENT_CONTRAST),
    deep: towards(BLACK, color, ON_DEEP, 11),
    darkAccent: towards(WHITE, color, DARK_WASH, ACCENT_CONTRAST + 1),
    darkDeep: towards(BLACK, color, ON_DEEP, 15),
  };
}

/** As WCAG defines it, from 1 to 21. */
export function contrastOf(one: string, other: string): number {
  const [darker = 0, lighter = 0] = [one, other].map((hex) => luminanceOf(rgbOf(hex))).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The colour, mixed with no more black or white than it takes to stand out from `ground`. */
function towards(end: string, color: string, ground: string, contrast: number): string {
  const [from, to] = [rgbOf(color), rgbOf(end)];
  for (let share = 0; share < 1; share += 0.01) {
    const channels = from.map((value, at) => Math.round(value + ((to[at] ?? 0) - value) * share));
    const mixed = `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
    if (contrastOf(mixed, ground) >= contrast) return mixed;
  }
  return end;
}

function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function luminanceOf(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
