import { eq } from "drizzle-orm";
import { groups } from "~db/schema/access";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { getAnswerFilter } from "~/features/answers/filter.server";
import { loadSources, loadStages } from "~/features/contacts/pipeline.server";
import { translators } from "~/i18n/translate.server";
import { audienceFields } from "./audience.server";
import type { CampaignRow } from "./records.server";

type Filters = ReturnType<typeof audienceFields.parse>;

const nameIn = (rows: { id: string; name: string }[], id: string): string | undefined =>
  rows.find((row) => row.id === id)?.name;

async function describeAnswer(
  context: Context,
  { question, operator, answer }: Filters,
): Promise<string | null> {
  const { t } = translators[context.language];
  if (!question || !answer) return null;
  if (!can(context.actor, "answers:list")) return t("modules:filter.question");

  const { questions, chosen } = await getAnswerFilter(context, { question, answer });
  const bound = operator === "atMost" ? operator : "atLeast";
  const words = [
    `${nameIn(questions, question) ?? t("modules:filter.question")}:`,
    chosen?.operators.includes(bound) &&
      t(`modules:filter.${chosen.type === "date" ? "days" : "sizes"}.${bound}`),
    chosen?.type === "yes_no"
      ? t(answer === "true" ? "modules:filter.true" : "modules:filter.false")
      : (nameIn(chosen?.options ?? [], answer) ?? answer),
  ];
  return words.filter(Boolean).join(" ");
}

/** Its list and each of its filters, in words. */
export async function describeAudience(context: Context, { audience }: CampaignRow): Promise<string[]> {
  const { db, language } = context;
  const { t } = translators[language];
  const filters = audienceFields.parse(audience);
  const { list, q, type, assignedTo, groupId, tag, show, stageId, sourceId, verdict } = filters;
  const say = (label: string, value: string | undefined): string =>
    t("campaigns:audience.filter", { label, value: value ?? t("campaigns:audience.gone") });
  const nameAssignee = async (id: string) =>
    id === "nobody"
      ? t("common:unassigned")
      : nameIn(await db.select().from(users).where(eq(users.id, id)), id);

  const described = [
    t(`campaigns:audience.lists.${list}`),
    q && say(t("common:search"), q),
    type && say(t("contacts:fields.type"), t(`contacts:options.type.${type}`)),
    assignedTo && say(t("common:assignee"), await nameAssignee(assignedTo)),
    groupId && say(t("contacts:list.group"), nameIn(await db.select().from(groups), groupId)),
    tag && say(t("contacts:fields.tags"), tag),
    show && t(`contacts:list.${show}`),
    stageId === "none"
      ? t("contacts:pipeline.noStage")
      : stageId && say(t("contacts:pipeline.stage"), nameIn(await loadStages(context), stageId)),
    sourceId && say(t("contacts:pipeline.source"), nameIn(await loadSources(context), sourceId)),
    verdict && say(t("leads:result"), t(`common:verdicts.${verdict}`)),
    await describeAnswer(context, filters),
  ];
  return described.filter((each): each is string => Boolean(each));
}
