import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { inMegabytes, limits } from "~/platform/limits";
import { shrinkPhoto } from "./shrink-photo";

/** The files that a file input will send, held so that they can be previewed, added to and taken away. */
export function usePickedFiles({
  multiple,
  keepsOriginals,
}: {
  multiple: boolean;
  keepsOriginals?: boolean;
}) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const held = useRef<File[]>([]);
  const [files, setFiles] = useState<File[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const [toShrink, setToShrink] = useState(0);

  function hold(next: File[]): void {
    const transfer = new DataTransfer();
    for (const file of next) transfer.items.add(file);
    if (input.current) input.current.files = transfer.files;
    setFiles((held.current = next));
  }

  /** One at a time, for a cheap phone's memory. Each is held at once, so that a quick Send misses none. */
  async function shrinkEach(originals: File[]): Promise<void> {
    setToShrink((count) => count + originals.length);
    for (const original of originals) {
      const smaller = await shrinkPhoto(original);
      if (smaller !== original) hold(held.current.map((each) => (each === original ? smaller : each)));
      setToShrink((count) => count - 1);
    }
  }

  /** Takes what was just picked in that input, or in a second one such as the camera's. */
  function addFrom(picker: HTMLInputElement): void {
    const picked = [...(picker.files ?? [])];
    picker.value = "";
    add(picked);
  }

  function add(picked: File[]): void {
    // The server would refuse it too, but only after the whole upload.
    const tooLarge = picked.find(({ size }) => size > limits.fileBytes);
    setProblem(
      tooLarge ? t("fileTooLarge", { name: tooLarge.name, limit: inMegabytes(limits.fileBytes) }) : null,
    );

    const accepted = picked.filter(({ size }) => size <= limits.fileBytes);
    const all = [...held.current, ...accepted];
    hold(multiple ? all : all.slice(-1));
    if (!keepsOriginals) void shrinkEach(accepted);
  }

  // On a slow connection a file can be picked before the script arrives.
  useEffect(() => setFiles((held.current = [...(input.current?.files ?? [])])), []);

  const remove = (file: File): void => hold(held.current.filter((each) => each !== file));
  return { input, files, problem, isShrinking: toShrink > 0, add, addFrom, remove, clear: () => hold([]) };
}
