import { useTranslation } from "react-i18next";
import { FormDialog } from "~/components/form/dialog";
import { ChoicesField, TextField } from "~/components/form/fields";
import type { ChatView } from "~/features/chats/chat-views.server";
import type { Colleague } from "~/features/team/components/presence";

function MembersField({ colleagues, initial }: { colleagues: Colleague[]; initial?: string[] }) {
  const { t } = useTranslation(["inbox", "team"]);
  return (
    <ChoicesField
      type="checkbox"
      name="memberIds"
      label={t("team.members")}
      hint={colleagues.length === 0 ? t("team.noColleagues") : undefined}
      options={colleagues.map(({ id, name, presence }) => ({
        id,
        name,
        detail: t(`team:presence.${presence}`),
      }))}
      initial={initial}
    />
  );
}

export function NewTeamChatDialog({ colleagues }: { colleagues: Colleague[] }) {
  const { t } = useTranslation("inbox");
  return (
    <FormDialog name="newTeamChat" intent="openTeamChat" title={t("team.new")} submit={t("team.open")}>
      <MembersField colleagues={colleagues} />
      <TextField name="name" label={t("team.name")} hint={t("team.nameHint")} />
    </FormDialog>
  );
}

export function GroupDialogs({ chat, colleagues }: { chat: ChatView; colleagues: Colleague[] }) {
  const { t } = useTranslation("inbox");
  return (
    <>
      <FormDialog name="group" intent="saveGroup" title={t("team.edit")} description={t("team.editLead")}>
        <TextField name="name" label={t("team.name")} initial={chat.name} required />
        <MembersField colleagues={colleagues} initial={chat.members.map(({ id }) => id)} />
      </FormDialog>
      <FormDialog
        name="leave"
        intent="leaveGroup"
        title={t("team.leave")}
        description={t("team.leaveLead")}
        submit={t("team.leave")}
        isDestructive
      />
    </>
  );
}
