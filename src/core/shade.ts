/** The red, green and blue of `#rrggbb`. */
export function rgbOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** Whether black reads better on the shade than white does, by WCAG's relative luminance. */
export function isLight(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = rgbOf(hex).map(
    (level) => ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
}
