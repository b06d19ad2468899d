import { excerpt } from "~/platform/one-line";
import { isChange, type Piece, type Row } from "./compare.server";

const mostChanges = 5;
const contextWords = 8;
const longestLine = 400;

const signs = { added: "+", removed: "−" };

/** A few lines for a notification or a mail. Signs say what happened, as its readers share no language. */
export function summarize(rows: Row[]): string {
  const changes = rows.filter(isChange);
  const untold = changes.length - mostChanges;
  return [...changes.slice(0, mostChanges).map(tellRow), ...(untold > 0 ? [`… (+${untold})`] : [])].join(
    "\n",
  );
}

function tellRow({ kind, pieces, link }: Row): string {
  const told = pieces.map(tellPiece).filter(Boolean).join(" ");
  const text =
    kind === "added" || kind === "removed" ? `${signs[kind]} ${cut(pieces[0]?.text ?? "")}` : cut(told);
  return link ? `${text} ${link}` : text;
}

const cut = (text: string): string =>
  text.length > longestLine ? `${text.slice(0, longestLine).toWellFormed()}…` : text;

function tellPiece({ text, mark }: Piece, index: number, pieces: Piece[]): string {
  const [previous, next] = [pieces[index - 1], pieces[index + 1]];
  if (mark === "removed" && next?.mark) return `[${excerpt(text)} → ${excerpt(next.text)}]`;
  if (mark === "added" && previous?.mark) return "";
  if (mark) return `[${signs[mark]} ${excerpt(text)}]`;

  const words = text.split(" ");
  if (words.length <= 2 * contextWords) return text;
  return [
    ...(previous ? words.slice(0, contextWords) : []),
    "…",
    ...(next ? words.slice(-contextWords) : []),
  ].join(" ");
}
