import { accepted, reader, refused } from '#shared/lib/values/reading.ts';

/**
 * WCAG asks for 4.5. This is higher because the colour is also used for text on a pale tint of itself, which lowers the
 * contrast by about a seventh.
 */
const LEAST_CONTRAST = 5.5;

/** WCAG's contrast ratio against white. */
export function contrastOnWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

export const readBrandColour = reader((text) => {
  const colour = text.toUpperCase();
  if (!/^#[0-9A-F]{6}$/.test(colour)) return refused('A colour is # and six hex digits, like #0B5D51.');
  if (contrastOnWhite(colour) >= LEAST_CONTRAST) return accepted(colour);
  return refused('This colour is too pale for buttons and links to be read. Choose a darker one.');
});
