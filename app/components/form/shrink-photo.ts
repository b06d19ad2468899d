/** Enough to read a passport's small print, at a fifth of what a phone's camera writes. */
const longestSide = 2560;
const smallEnough = 1_500_000;

/** A large JPEG, smaller and upright. Any other file, or one that this browser cannot draw, stays as it is. */
export async function shrinkPhoto(file: File): Promise<File> {
  if (file.type !== "image/jpeg" || file.size < smallEnough) return file;
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return file;

  const scale = Math.min(1, longestSide / Math.max(photo.width, photo.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(photo.width * scale);
  canvas.height = Math.round(photo.height * scale);
  canvas.getContext("2d")?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();

  const small = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, file.type, 0.82));
  return small && small.size < file.size ? new File([small], file.name, { type: small.type }) : file;
}
