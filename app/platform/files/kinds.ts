/** What a browser draws as a picture. SVG is left out because it can hold script. */
const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/gif", "image/avif"];

export const isPicture = (type: string): boolean => pictureTypes.includes(type);

export const isPdf = (type: string): boolean => type === "application/pdf";

export const isHeic = (type: string): boolean => /^image\/hei[cf]/.test(type);

/** What a browser can be given a preview of. */
export const isPhoto = (type: string): boolean => isPicture(type) || isHeic(type) || type === "image/tiff";

/** What a paper can be handed in as. */
export const isScan = (type: string): boolean => isPhoto(type) || isPdf(type);

/** For a file input. It steers the picker, and the server decides by content. */
export const scanAccept = "image/*,.heic,application/pdf";
export const pictureAccept = pictureTypes.join();
