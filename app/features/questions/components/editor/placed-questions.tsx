import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionType } from "~db/vocabulary";
import { MoveButtons } from "~/components/form/move-buttons";
import { useCan } from "~/shell/root-data";

interface Placed {
  id: string;
  name: string;
  type: QuestionType;
}

interface Props<Question> {
  questions: Question[];
  /** What holds them. Its route answers the intent `moveQuestion`. */
  about?: Record<string, string>;
  noteOf?: (question: Question) => ReactNode;
  actionsOf?: (question: Question) => ReactNode;
}

/** The questions of a category or a form, in the order in which they are asked. */
export function PlacedQuestions<Question extends Placed>({
  questions,
  about,
  noteOf,
  actionsOf,
}: Props<Question>) {
  const { t } = useTranslation("forms");
  const canEdit = useCan()("forms:manage");
  return (
    <ol className="divide-y">
      {questions.map((question, index) => {
        const { id, name, type } = question;
        return (
          <li key={id} className="flex flex-wrap items-center justify-end py-1.5 pr-2 pl-4">
            <div className="grid min-w-0 grow basis-40 grid-cols-1 gap-0.5">
              {canEdit ? (
                <Link to={`/admin/questions/${id}`} className="w-fit py-0.5 font-medium hover:underline">
                  {name}
                </Link>
              ) : (
                <p className="font-medium">{name}</p>
              )}
              <p className="text-xs text-muted-foreground">{t(`types.${type}`)}</p>
              {noteOf?.(question)}
            </div>
            <div className="flex">
              <MoveButtons
                intent="moveQuestion"
                about={{ ...about, questionId: id }}
                name={name}
                index={index}
                count={questions.length}
              />
              {actionsOf?.(question)}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
