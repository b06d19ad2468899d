/** What a browser draws as a picture. SVG is left out because it can hold script. */
const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/gif", "image/avif"];

export const isPicture = (type: string): boolean => pictureTypes.includes(type);

export const isPdf = (type: string): boolean => type === "application/pdf";

/** What a paper can be handed in as: a photo, a scan or a PDF. */
export const isScan = (type: string): boolean =>
  isPicture(type) || isPdf(type) || ["image/heic", "image/heif", "image/tiff"].includes(type);

/** For a file input. It steers the picker, and the server decides by content. */
export const scanAccept = "image/*,application/pdf";
export const pictureAccept = pictureTypes.join();
