import { expect, onTestFinished, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { checkWatchNow } from "~/features/watches/check-watch.server";
import { createWatch } from "~/features/watches/save-watch.server";
import { getRuntime } from "~/platform/runtime.server";
import { toldOf } from "../../../../test/support/meetings";
import { startSite } from "../../../../test/support/pages";
import { anAdministrator } from "../../../../test/support/people";
import { aWorkflow, historyOf, settle } from "../../../../test/support/workflows";

test("a page's change tells a colleague once, and acts on each contact that the conditions choose", async () => {
  const [site, admin, { settings }] = [await startSite(), await anAdministrator(), getRuntime()];
  settings.outboundAllowed = ["127.0.0.1"];
  onTestFinished(() => ((settings.outboundAllowed = []), site.stop()));
  const say = (text) => site.publish("/rounds", text, { "Content-Type": "text/plain" });
  const watch = await createWatch(admin, { name: "Rounds", url: say("Cut-off 490"), everyMinutes: 60 });

  const trigger = { kind: "watch", ...watch };
  await aWorkflow(admin, trigger, [{ kind: "notify", person: admin.id, text: "{{watch.summary}}" }]);
  const forLeads = await aWorkflow(admin, trigger, [{ kind: "tag", tag: "round" }], [["type", "is", "lead"]]);
  for (const type of ["lead", "lead", "customer"]) await createContact(admin, { firstName: type, type });
  say("Cut-off 470");
  await checkWatchNow(admin, watch);
  await settle();

  expect(JSON.stringify(await toldOf(admin, "workflowSaid"))).toContain("490 → 470");
  expect(await historyOf(admin, forLeads)).toEqual([
    ["done", "Started for 2 contacts."],
    ["done", "Done."],
    ["done", "Done."],
  ]);
});
