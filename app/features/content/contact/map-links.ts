import type { Contact } from "~/features/settings/settings.server";
import { cleanLine } from "~/lib/turkish-text";

export function mapLinks({
  address,
  mapLocation,
}: Pick<Contact, "address" | "mapLocation">): Record<"embed" | "google" | "directions" | "apple", string> {
  const place = encodeURIComponent(cleanLine(mapLocation || address));
  return {
    embed: `https://www.google.com/maps?q=${place}&hl=tr&output=embed`,
    google: `https://www.google.com/maps/search/?api=1&query=${place}`,
    directions: `https://www.google.com/maps/dir/?api=1&destination=${place}`,
    apple: `https://maps.apple.com/?q=${place}`,
  };
}

/**
 * Extracts the coordinates of the pin, or else of the centre, from a Google Maps link. Other text, short links
 * included, is returned unchanged.
 */
export function coordinatesOrText(text: string): string {
  const match = /!3d(-?[\d.]+)!4d(-?[\d.]+)/.exec(text) ?? /\/@(-?[\d.]+),(-?[\d.]+)/.exec(text);
  return match ? `${match[1]}, ${match[2]}` : text;
}
