import { useTranslation } from "react-i18next";
import { Form } from "~/components/form/form";
import { Button } from "~/components/ui/button";
import type { MessageView } from "~/features/chats/message-views.server";
import type { Candidate } from "~/features/users/staff.server";
import { useCan } from "~/shell/root-data";

/** Under a note that names someone who cannot see the contact, and so has not been told. */
export function MentionOffers({ message, colleagues }: { message: MessageView; colleagues: Candidate[] }) {
  const { t } = useTranslation("inbox");
  const canShare = useCan()("customers:assign");
  const isMentioned = (userId: string) => message.details?.mentions?.some(({ id }) => id === userId);

  return colleagues
    .filter(({ id, seesContact }) => !seesContact && isMentioned(id))
    .map(({ id: userId, name, groups }) => (
      <Form
        key={userId}
        intent="share"
        about={{ messageId: message.id, userId }}
        failsAsToast
        className="flex max-w-[85%] flex-wrap justify-end gap-1"
      >
        <p className="basis-full text-right text-xs text-warning">
          {t(canShare && groups.length > 0 ? "mention.unseen" : "mention.cannotShare", { name })}
        </p>
        {canShare &&
          groups.map((group) => (
            <Button key={group.id} name="shareWith" value={group.id} variant="outline" size="sm">
              {t("mention.share", { group: group.name })}
            </Button>
          ))}
      </Form>
    ));
}
