import { getCampaign } from "~/features/campaigns/get-campaign.server";
import { addSuppressions, listSuppressions } from "~/features/outreach/suppressions.server";
import { saveView, viewsOf } from "~/features/views/saved-views.server";
import { aCampaign } from "../../support/campaigns";
import { administrators, answers, anyone, home } from "../answers";

const refusedFor = (status) => ({ ...administrators, admin: status });

export async function prepare({ actors: { admin } }) {
  const campaign = await aCampaign(admin);
  await addSuppressions(admin, { addresses: "nadie@example.com" });
  await saveView(admin, { list: "customers", name: "Para campañas", query: "tag=feria" });
  return {
    ...campaign,
    list: "customers",
    code: "charla-de-marzo",
    campaignTemplateId: (await getCampaign(admin, campaign)).mail.templateId,
    campaignViewId: (await viewsOf("customers")(admin)).find(({ query }) => query === "tag=feria").id,
    suppressionId: (await listSuppressions(admin)).content[0].id,
  };
}

export const pages = {
  "/unsubscribe": anyone,
  "/go/:code": answers(home, { guest: home }),
  "/admin/campaigns": administrators,
  "/admin/campaigns/rules": administrators,
  "/admin/campaigns/suppressions": administrators,
  "/admin/campaigns/:campaignId": administrators,
  "/admin/campaigns/:campaignId/audience/:list": administrators,
  "/admin/campaigns/:campaignId/recipients": administrators,
};

export const forms = {
  // Only the token counts, whoever is signed in.
  "/unsubscribe": { unsubscribe: [answers(400, { guest: 400 })] },
  "/admin/campaigns": { create: [administrators, { name: "Feria", channel: "email" }] },
  "/admin/campaigns/rules": {
    save: [administrators, { weekday1: "8-12", mostPerDay: "1", oneChannelDays: "7" }],
    restore: [administrators],
  },
  "/admin/campaigns/suppressions": {
    add: [administrators, { addresses: "otro@example.com" }],
    // The world's file is a PDF.
    load: [refusedFor(422), { file: ":file" }],
    remove: [administrators, { suppressionId: ":suppressionId" }],
  },
  // The world's campaign is a draft, and its firm has no mail server.
  "/admin/campaigns/:campaignId": {
    changeDetails: [administrators, { name: "Feria" }],
    chooseTemplate: [administrators, { template: ":campaignTemplateId" }],
    fillSlots: [administrators],
    sendTest: [refusedFor(409)],
    launch: [refusedFor(409), { perMinute: "60" }],
    pause: [refusedFor(409)],
    resume: [refusedFor(409)],
    retry: [administrators],
    cancel: [administrators],
    delete: [administrators],
  },
  "/admin/campaigns/:campaignId/audience/:list": {
    choose: [administrators],
    saveView: [administrators, { name: "Feria", query: "tag=feria" }],
    deleteView: [administrators, { viewId: ":campaignViewId" }],
  },
};
