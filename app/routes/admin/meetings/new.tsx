import { useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { MeetingForm } from "~/features/meetings/components/meeting-form";
import { getMeetingForm } from "~/features/meetings/meeting-form.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "meetings", i18n: ["meetings", "contacts"] };

export const loader = loadPage("staff", { form: getMeetingForm });

export const action = submitForm("staff", {
  save: intent(scheduleMeeting, { notice: "meetings.scheduled", goTo: ({ id }) => `/admin/meetings/${id}` }),
});

export default function NewMeeting() {
  const { t } = useTranslation(["meetings", "common"]);
  const { form } = useLoaderData<typeof loader>();
  const { chosen, isOpen } = form.contact;
  const day = useSearchParams()[0].has("day") ? `?day=${form.start.day}` : "";
  const back =
    chosen && !isOpen
      ? { to: `/admin/customers/${chosen.id}?tab=agenda`, label: chosen.name }
      : { to: `/admin/meetings${day}`, label: t("common:titles.meetings") };

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("new")} back={back} />
      <MeetingForm form={form} cancelTo={back.to} />
    </div>
  );
}
