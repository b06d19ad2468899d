import { useLoaderData, useParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { MeetingForm } from "~/features/meetings/components/meeting-form";
import { getMeetingForm } from "~/features/meetings/meeting-form.server";
import { updateMeeting } from "~/features/meetings/save-meeting.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "meetings", i18n: ["meetings"] };

export const loader = loadPage("staff", { form: getMeetingForm });

export const action = submitForm("staff", {
  save: intent(updateMeeting, { notice: "common.saved", goTo: ({ id }) => `/admin/meetings/${id}` }),
});

export default function EditMeeting() {
  const { t } = useTranslation("meetings");
  const { form } = useLoaderData<typeof loader>();
  const back = { to: `/admin/meetings/${useParams().meetingId}`, label: form.meeting?.title ?? "" };

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("edit")} lead={t("editHelp")} back={back} />
      <MeetingForm form={form} cancelTo={back.to} />
    </div>
  );
}
