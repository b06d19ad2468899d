/** Directus on the product's own Postgres, with the same contacts, every index that helps it, and no access filter. */
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import getPort from "get-port";
import postgres from "postgres";
import { z } from "zod";
import { requireDirectus } from "../scripts/programs.js";
import { Caller } from "./load.js";

/** @typedef {import("./installation.js").Installation} Installation */

const host = "127.0.0.1";
const textColumns = ["name", "email", "phone"];
const created = z.object({ data: z.object({ id: z.string() }) });

/** @param {postgres.Sql} ours @param {postgres.Sql} theirs */
async function copyContacts(ours, theirs) {
  await theirs`create table contacts (id uuid primary key, name text collate "C", email text, phone text,
    birth_date date, assigned_to uuid, created_at timestamptz default now())`;
  const source = ours`copy (
    select contacts.id, name_key, email.value, phone.value, birth_date, assigned_to, created_at from contacts
    join identities as email on email.contact_id = contacts.id and email.kind = 'email'
    join identities as phone on phone.contact_id = contacts.id and phone.kind = 'phone'
    where archived_at is null) to stdout`;
  await pipeline(await source.readable(), await theirs`copy contacts from stdin`.writable());

  await theirs`create extension pg_trgm`;
  await theirs`create index on contacts (name)`;
  for (const column of textColumns)
    await theirs`create index on contacts using gin (lower(${theirs(column)}) gin_trgm_ops)`;
  await theirs`vacuum analyze contacts`;
}

/** Answers the token of a user who may read and create every contact. @param {Caller} administrator */
async function addUser(administrator) {
  const post = async (/** @type {string} */ path, /** @type {object} */ body) =>
    created.parse(await administrator.json({ path, body })).data.id;
  const permissions = ["read", "create"].map((action) => ({ collection: "contacts", action, fields: ["*"] }));
  const policy = await post("/policies", { name: "Staff", permissions });
  const token = randomUUID();
  await post("/users", { email: "staff@example.com", token, policies: [{ policy }] });
  return token;
}

/** @param {Installation} installation */
export async function startDirectus(installation) {
  const { version, home, node, script } = requireDirectus();
  const databaseUrl = installation.databaseUrl.replace(/postgres$/, "directus");
  const url = `http://${host}:${await getPort({ host })}`;
  const switchedOff = [
    "TELEMETRY",
    "AI_ENABLED",
    "MCP_ENABLED",
    "EMAIL_VERIFY_SETUP",
    "PRESSURE_LIMITER_ENABLED",
  ];
  const keptHere = ["TELEMETRY_URL", "COMPLIANCE_URL", "MARKETPLACE_REGISTRY"];
  const adminToken = randomUUID();
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...Object.fromEntries(switchedOff.map((name) => [name, "false"])),
    ...Object.fromEntries(keptHere.map((name) => [name, `${url}/nowhere`])),
    NODE_ENV: "production",
    HOST: host,
    PORT: new URL(url).port,
    HOME: home,
    PUBLIC_URL: url,
    LOG_LEVEL: "error",
    DB_CLIENT: "pg",
    DB_CONNECTION_STRING: databaseUrl,
    SECRET: randomUUID(),
    ADMIN_EMAIL: "admin@example.com",
    ADMIN_PASSWORD: randomUUID(),
    ADMIN_TOKEN: adminToken,
  };

  const theirs = postgres(databaseUrl, { max: 1 });
  await installation.withDatabase(async (ours) => {
    await ours`drop database if exists directus`;
    await ours`create database directus`;
    await copyContacts(ours, theirs);
  });
  await promisify(execFile)(node, [script, "bootstrap"], { cwd: home, env });
  await theirs`insert into directus_collections (collection) values ('contacts')`;
  await theirs`insert into directus_fields (collection, field, special) values ('contacts', 'id', 'uuid')`;
  await theirs.end();

  const server = spawn(node, [script, "start"], { cwd: home, env, stdio: ["ignore", "ignore", "inherit"] });
  process.once("exit", () => server.kill());
  await installation.waitUntil(() => fetch(`${url}/server/ping`).then(Boolean, () => false), 120_000);
  const token = await addUser(new Caller(url, { authorization: `Bearer ${adminToken}` }));

  return {
    version,
    caller: new Caller(url, { authorization: `Bearer ${token}` }),
    stop: async () => void (server.kill() && (await once(server, "close"))),
  };
}
