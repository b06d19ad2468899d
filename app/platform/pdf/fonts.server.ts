import { createRequire } from "node:module";
import type { Span } from "./blocks";

const inter = (face: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`);

/** Regular, bold, italic, and both. */
const faces = {
  sans: ["400Regular", "600SemiBold", "400Regular_Italic", "600SemiBold_Italic"].map(inter),
  serif: ["Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"],
  monospace: ["Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"],
};

/** All that the fonts built into a PDF reader can write. Inter is embedded, and writes the rest. */
const westernText = /^[ -~\u00a0-ÿ€‚„…‘’“”•–—™ŒœŠšŽžŸ]*$/;

export function fontOf({ text, family = "sans", isBold, isItalic }: Span): string {
  return faces[westernText.test(text) ? family : "sans"][(isBold ? 1 : 0) + (isItalic ? 2 : 0)] as string;
}
