import { listAdministrators, recoverAdministrator } from "~/features/users/links/recover.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { openInstallation, requireExisting, withRuntime } from "./installation";

export async function recover(settings: Settings, email: string | undefined): Promise<void> {
  requireExisting(settings);
  await withRuntime(await openInstallation(settings), async (runtime) => {
    const link = email && (await recoverAdministrator(runtime, email));
    if (link) {
      console.log(
        `Two-step verification is off for ${email}. This link sets a new password, once, within an hour:`,
      );
      console.log(`  ${link}`);
      return;
    }

    const known = (await listAdministrators(runtime))
      .map((each) => `\n  ${each.email}  ${each.name}`)
      .join("");
    if (!known)
      throw new StartupError(
        "There is no administrator yet. `tramite start` prints the link that creates one.",
      );
    throw new StartupError(
      `${email ? `No administrator has the email ${email}. ` : ""}Name one of these:${known}`,
    );
  });
}
