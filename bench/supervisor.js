/** A member of staff who is no administrator: an adviser who may also see every contact, and import. */
import { randomUUID } from "node:crypto";

/** From here on, the installation's requests are hers. @param {import("./installation.js").Installation} installation */
export async function continueAsSupervisor(installation) {
  const [userId, roleId] = [randomUUID(), randomUUID()];
  await installation.withDatabase(async (sql) => {
    await sql`insert into users (id, kind, email, first_name, password_hash, administrator_id, created_at)
      select ${userId}, 'staff', 'supervisor@example.test', 'Sara', password_hash, id, now() from users`;
    await sql`insert into roles (id, name) values (${roleId}, 'Supervisión')`;
    await sql`insert into role_authorities values (${roleId}, 'customers:all'), (${roleId}, 'customers:import')`;
    await sql`insert into user_roles select ${userId}::uuid, id from roles where id = ${roleId} or ready = 'adviser'`;
  });
  await installation.enterThrough("/sign-in", { email: "supervisor@example.test" });
}
