import { clampChroma, formatHex, oklch, wcagContrast } from "culori";

/** The least readable surface of each scheme that is not the theme's own: `--color-muted`. */
const muted = { light: "#eff1f5", dark: "#212836" };

/** Above the 4.5 of WCAG AA, so that a hovered button, which is a tenth transparent, still passes. */
const contrast = 5.5;

/** The CSS of a theme in the firm's colour, made only as much darker or lighter as reading it takes. */
export function brandTheme(brandColor: string): string {
  const { l: ownLightness = 0, c: ownChroma = 0, h: hue } = oklch(brandColor) ?? {};
  const shade = (lightness: number, chroma = ownChroma): string =>
    formatHex(clampChroma({ mode: "oklch", l: lightness, c: Math.min(chroma, ownChroma), h: hue }, "oklch"));

  function readableOn(surfaces: string[], lightness: number, step: number): string {
    const color = shade(lightness);
    const isReadable = surfaces.every((surface) => wcagContrast(color, surface) >= contrast);
    return isReadable ? color : readableOn(surfaces, lightness + step, step);
  }

  const soft = { light: shade(0.96, 0.02), dark: shade(0.28, 0.05) };
  const deep = shade(0.32, 0.11);
  const light = readableOn([muted.light, soft.light], ownLightness, -0.01);
  const dark = readableOn([muted.dark, soft.dark, deep], Math.max(ownLightness, 0.75), 0.01);

  return `[data-theme="brand"] {
    --color-primary: light-dark(${light}, ${dark});
    --color-primary-foreground: light-dark(#fff, ${shade(0.2, 0.05)});
    --color-primary-soft: light-dark(${soft.light}, ${soft.dark});
    --color-primary-deep: ${deep};
  }`;
}
