import type Quill from "quill";
import { useEffect, useRef, useState, type RefObject } from "react";
import type { Option } from "~/components/ui/input";
import { readHtml, startQuill } from "./quill.client";
import { Toolbar } from "./toolbar";
import "./editor.css";

export interface EditorProps {
  /** The form's own control, which the editor starts from and keeps up to date. */
  source: RefObject<HTMLTextAreaElement>;
  label: string;
  lang?: string;
  variables: Option[];
}

export function Editor({ source, label, lang, variables }: EditorProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [quill, setQuill] = useState<Quill>();

  useEffect(() => {
    const textarea = source.current;
    if (!holder.current || !textarea) return;

    const element = holder.current.appendChild(document.createElement("div"));
    const started = startQuill(element, textarea.value);
    started.root.classList.add("rich-text");
    Object.assign(started.root, { role: "textbox", ariaMultiLine: "true", ariaLabel: label });
    started.on("text-change", () => (textarea.value = readHtml(started)));
    setQuill(started);
    return () => element.remove();
  }, [source, label]);

  return (
    <div
      data-editor
      className="rounded-md border border-input outline-primary has-[.ql-editor:focus]:outline-2"
    >
      {quill && <Toolbar quill={quill} variables={variables} />}
      <div ref={holder} lang={lang} />
    </div>
  );
}
