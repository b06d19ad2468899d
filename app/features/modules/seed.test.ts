import { expect, test } from "vitest";
import { buildModules } from "~db/seeds/modules";
import { Stage } from "~db/seeds/stage";
import { countryCodes } from "~/features/contacts/countries.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { saveList } from "~/features/questions/lists/lists.server";
import { addOptions } from "~/features/questions/lists/options.server";
import { getRuntime } from "~/platform/runtime.server";
import { anAdministrator } from "../../../test/support/people";
import { listModuleAnswers } from "./get-answers.server";

test("the demo's modules are answered in full, and only the first contact has a gap", async () => {
  const admin = await anAdministrator();
  const { listId } = await saveList(admin, { names: { en: "Countries" } });
  await addOptions(admin, { listId, lines: countryCodes.map((code) => `${code}|||${code}`).join("\n") });
  const contactIds = [];
  for (const firstName of ["Ana", "Beto"]) contactIds.push((await createContact(admin, { firstName })).id);
  await buildModules(new Stage(getRuntime(), admin.firm), admin.actor, contactIds);

  for (const [index, contactId] of contactIds.entries()) {
    const parts = (await listModuleAnswers(admin, { contactId })).modules.flatMap((module) => module.parts);
    expect(parts.filter(({ isEmpty, missing }) => !isEmpty && missing.length === 0)).toHaveLength(5);
    expect(parts.flatMap(({ gaps }) => gaps)).toHaveLength(index === 0 ? 1 : 0);
  }
});
