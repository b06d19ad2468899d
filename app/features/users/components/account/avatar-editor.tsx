import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FileField } from "~/components/form/file-field";
import { Avatar } from "~/components/ui/avatar";
import { pictureAccept } from "~/platform/files/kinds";
import type { UserView } from "../../views.server";

export function AvatarEditor({ user }: { user: UserView }) {
  const { t } = useTranslation("account");
  const title = t(user.avatar ? "avatar.change" : "avatar.add");
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Avatar name={user.name} src={user.avatar} size="lg" />
      <DialogButton dialog="avatar" size="sm">
        {title}
      </DialogButton>
      {user.avatar && (
        <DialogButton dialog="removeAvatar" variant="ghost" size="sm">
          {t("avatar.remove")}
        </DialogButton>
      )}
      <FormDialog
        name="removeAvatar"
        intent="removeAvatar"
        title={t("avatar.remove")}
        submit={t("avatar.remove")}
        isDestructive
      />
      <FormDialog name="avatar" intent="setAvatar" title={title} hasFiles>
        <FileField name="file" label={t("avatar.picture")} hint={t("avatar.hint")} accept={pictureAccept} />
      </FormDialog>
    </div>
  );
}
