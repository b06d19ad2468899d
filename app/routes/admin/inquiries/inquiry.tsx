import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { asUnchecked, type Unchecked, type Visit } from "~/access/operation.server";
import { FormDialog } from "~/components/form/dialog";
import { SelectField } from "~/components/form/fields";
import { Section } from "~/components/section";
import { InquiryFacts } from "~/features/inquiries/components/inquiry-facts";
import { InquiryHeader } from "~/features/inquiries/components/inquiry-header";
import { Matches } from "~/features/inquiries/components/matches";
import { Replies } from "~/features/inquiries/components/replies";
import { attachInquiry, makeLead } from "~/features/inquiries/convert.server";
import { getInquiry } from "~/features/inquiries/get-inquiry.server";
import { replyToInquiry } from "~/features/inquiries/reply.server";
import { assignInquiry, listInquiryAssignees, markInquiry } from "~/features/inquiries/triage.server";
import { AnswerList } from "~/features/questions/components/answer-list";
import { useColleagueOption } from "~/features/team/components/presence";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = {
  title: "leadInquiries",
  i18n: ["inquiries", "contacts", "consents", "answers", "team"],
};

export const loader = loadPage("staff", {
  inquiry: getInquiry,
  staff: whenShown("dialog", "assign", listInquiryAssignees),
});

const inbox = "/admin/lead-inquiries";

const markAs = (status: string) => (visit: Visit, input: Unchecked) =>
  markInquiry(visit, asUnchecked({ ...input, status }));

export const action = submitForm("staff", {
  assign: intent(assignInquiry, {
    notice: "common.saved",
    goTo: ({ isStillVisible }) => (isStillVisible ? null : inbox),
  }),
  reply: intent(replyToInquiry, { notice: "inquiries.replied" }),
  markAnswered: intent(markAs("replied")),
  markSpam: intent(markAs("spam"), { notice: "inquiries.markedSpam", goTo: () => inbox }),
  notSpam: intent(markAs("new")),
  makeLead: intent(makeLead, {
    notice: "inquiries.leadMade",
    goTo: ({ contactId, offersInvitation }) =>
      `/admin/customers/${contactId}${offersInvitation ? "?dialog=invite" : ""}`,
  }),
  attach: intent(attachInquiry, {
    notice: "inquiries.attached",
    goTo: ({ contactId }) => `/admin/customers/${contactId}`,
  }),
});

export default function Inquiry() {
  const { t } = useTranslation(["inquiries", "common"]);
  const { inquiry, staff } = useLoaderData<typeof loader>();
  const toOption = useColleagueOption();

  return (
    <>
      <InquiryHeader inquiry={inquiry} />
      <div key={inquiry.id} className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-4">
          <Section
            title={inquiry.category ?? t("message")}
            lead={inquiry.message ? undefined : t("noMessage")}
          >
            {inquiry.message && <p className="whitespace-pre-wrap">{inquiry.message}</p>}
            {inquiry.answers.length > 0 && <AnswerList rows={inquiry.answers} />}
          </Section>
          {inquiry.status !== "spam" && <Matches matches={inquiry.matches} />}
          <Replies inquiry={inquiry} />
        </div>
        <InquiryFacts inquiry={inquiry} />
      </div>
      {staff && (
        <FormDialog name="assign" intent="assign" title={t("assign", { name: inquiry.name })}>
          <SelectField
            name="assignedTo"
            label={t("common:assignee")}
            blank={t("common:unassigned")}
            options={staff.map(toOption)}
            initial={inquiry.assignee?.id}
          />
        </FormDialog>
      )}
    </>
  );
}
