import {
  Bold,
  Code,
  Image,
  IndentDecrease,
  IndentIncrease,
  Italic,
  Link,
  List,
  ListOrdered,
  PilcrowLeft,
  Quote,
  RemoveFormatting,
  SquareCode,
  Strikethrough,
  Subscript,
  Superscript,
  Underline,
  Video,
  type LucideIcon,
} from "lucide-react";
import type Quill from "quill";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { optionsOf, Select, type Option } from "~/components/ui/input";
import { pictureAccept } from "~/platform/files/kinds";
import {
  alignments,
  families,
  highlights,
  namesOf,
  sizes,
  textColors,
  variableToken,
} from "~/platform/rich-text/formats";
import { AddressPrompt, type Prompted } from "./address-prompt";
import { insertPictures, insertText } from "./quill.client";

const toggles = [
  { name: "bold", icon: Bold, format: "bold", value: true },
  { name: "italic", icon: Italic, format: "italic", value: true },
  { name: "underline", icon: Underline, format: "underline", value: true },
  { name: "strike", icon: Strikethrough, format: "strike", value: true },
  { name: "subscript", icon: Subscript, format: "script", value: "sub" },
  { name: "superscript", icon: Superscript, format: "script", value: "super" },
  { name: "code", icon: Code, format: "code", value: true },
  { name: "codeBlock", icon: SquareCode, format: "code-block", value: "plain" },
  { name: "quote", icon: Quote, format: "blockquote", value: true },
  { name: "numbers", icon: ListOrdered, format: "list", value: "ordered" },
  { name: "bullets", icon: List, format: "list", value: "bullet" },
  { name: "direction", icon: PilcrowLeft, format: "direction", value: "rtl" },
] as const;

/** The formats at the cursor. They stay as they were while the focus is on the toolbar. */
function useFormats(quill: Quill) {
  const [formats, setFormats] = useState<Record<string, unknown>>({});
  useEffect(() => {
    function read(): void {
      const [range] = quill.selection.getRange();
      if (range) setFormats(quill.getFormat(range));
    }
    quill.on("editor-change", read);
    return () => void quill.off("editor-change", read);
  }, [quill]);

  function apply(format: string, value: unknown): void {
    quill.format(format, value, "user");
    setFormats(quill.getFormat());
  }
  return { formats, apply };
}

export function Toolbar({ quill, variables }: { quill: Quill; variables: Option[] }) {
  const { t } = useTranslation("editor");
  const { formats, apply } = useFormats(quill);
  const [prompted, setPrompted] = useState<Prompted | null>(null);
  const [unreadName, setUnreadName] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  const choices = {
    header: optionsOf(["1", "2", "3", "4", "5", "6"], (level) => t("heading", { level })),
    font: optionsOf(families, (family) => t(`families.${family}`)),
    size: optionsOf(namesOf(sizes), (size) => t(`sizes.${size}`)),
    align: optionsOf(alignments, (alignment) => t(`alignments.${alignment}`)),
    color: optionsOf(namesOf(textColors), (color) => t(`colors.${color}`)),
    background: optionsOf(namesOf(highlights), (color) => t(`colors.${color}`)),
  };

  function addPicture(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = "";
    setUnreadName(undefined);
    insertPictures(quill, files).catch(() => setUnreadName(files[0]?.name));
  }

  return (
    <div
      role="group"
      aria-label={t("toolbar")}
      className="@container grid grid-cols-1 gap-1.5 border-b p-1.5"
    >
      <div className="grid grid-cols-2 gap-1.5 @lg:grid-cols-4 @4xl:grid-cols-7">
        {namesOf(choices).map((format) => (
          <Select
            key={format}
            aria-label={t(`choices.${format}`)}
            blank={t(`defaults.${format}`)}
            options={choices[format]}
            value={String(([formats[format]].flat()[0] as string | undefined) ?? "")}
            onChange={({ target }) => apply(format, Number(target.value) || target.value || false)}
          />
        ))}
        {variables.length > 0 && (
          <Select
            aria-label={t("variableLabel")}
            blank={t("insertVariable")}
            options={variables}
            value=""
            onChange={({ target }) => insertText(quill, variableToken(target.value))}
            className="@max-4xl:col-span-2"
          />
        )}
      </div>
      <div className="flex flex-wrap gap-0.5">
        {toggles.map(({ name, icon, format, value }) => (
          <Tool
            key={name}
            icon={icon}
            label={t(`tools.${name}`)}
            isOn={formats[format] === value}
            onUse={() => apply(format, formats[format] !== value && value)}
          />
        ))}
        <Tool icon={IndentDecrease} label={t("tools.outdent")} onUse={() => apply("indent", "-1")} />
        <Tool icon={IndentIncrease} label={t("tools.indent")} onUse={() => apply("indent", "+1")} />
        <Tool
          icon={Link}
          label={t("tools.link")}
          isOn={"link" in formats}
          onUse={() => ("link" in formats ? removeLink(quill) : setPrompted("link"))}
        />
        <Tool icon={Image} label={t("tools.picture")} onUse={() => picker.current?.click()} />
        <Tool icon={Video} label={t("tools.video")} onUse={() => setPrompted("video")} />
        <Tool icon={RemoveFormatting} label={t("tools.clear")} onUse={() => clearFormats(quill)} />
        <input
          ref={picker}
          type="file"
          hidden
          accept={pictureAccept}
          onChange={({ target }) => addPicture(target)}
        />
      </div>
      {prompted && (
        <AddressPrompt key={prompted} quill={quill} kind={prompted} onClose={() => setPrompted(null)} />
      )}
      {unreadName && (
        <p role="alert" className="px-1 font-medium text-destructive">
          {t("notAPicture", { name: unreadName })}
        </p>
      )}
    </div>
  );
}

function clearFormats(quill: Quill): void {
  const { index, length } = quill.getSelection(true);
  quill.removeFormat(index, length, "user");
}

/** With nothing selected, it frees the text that the cursor is in. */
function removeLink(quill: Quill): void {
  const { index, length } = quill.getSelection(true);
  const [leaf, offset] = quill.getLeaf(index);
  const range = length > 0 || !leaf ? { index, length } : { index: index - offset, length: leaf.length() };
  quill.formatText(range, "link", false, "user");
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  isOn?: boolean;
  onUse: () => void;
}

function Tool({ icon: Icon, label, isOn, onUse }: ToolProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={onUse}
      className="grid size-8 place-items-center rounded-md hover:bg-muted aria-pressed:bg-primary-soft aria-pressed:text-primary pointer-coarse:size-10"
    >
      <Icon />
    </button>
  );
}
