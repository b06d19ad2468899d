import { eq } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { users } from "~db/schema/users";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { renderLetter } from "~/platform/mail/letter.server";
import { handOver } from "~/platform/mail/smtp.server";
import { conflict } from "~/platform/refusal";
import {
  reachableHost,
  whatsappVariables,
  type MailSettings,
  type Settings,
} from "~/platform/settings.server";
import { readOwnNumber } from "~/platform/whatsapp/graph.server";
import { readTransaction } from "~/platform/wompi.server";
import { explainFailure } from "./explain-failure";

interface Connection {
  /** Where it leads, without any password that its address holds. */
  target: string;
  /** Throws what the service answered, unless it works. */
  test: (context: Context) => Promise<unknown>;
}

interface Service {
  variables: string[];
  /** Null until its variables are set. */
  connect: (settings: Settings) => Connection | null;
}

/** A new service is an entry here, and its `name`, `purpose` and `works` under `services` in `firm.json`. */
const services = {
  mail: {
    variables: ["SMTP_URL", "MAIL_FROM"],
    connect: ({ mail }) =>
      mail && { target: new URL(mail.url).host, test: (context) => sendTestMail(context, mail) },
  },
  google: {
    variables: ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
    connect: ({ google }) =>
      google && { target: new URL(google.discoveryUrl).host, test: () => readDiscovery(google.discoveryUrl) },
  },
  wompi: {
    variables: ["WOMPI_PUBLIC_KEY", "WOMPI_PRIVATE_KEY", "WOMPI_INTEGRITY_SECRET", "WOMPI_EVENTS_SECRET"],
    // Asking for a transaction that does not exist tries the address and the key, and moves no money.
    connect: ({ wompi }) =>
      wompi && { target: new URL(wompi.apiUrl).host, test: () => readTransaction(wompi, "0-0-0") },
  },
  whatsapp: {
    variables: [...whatsappVariables],
    connect: ({ whatsapp }) =>
      whatsapp && { target: new URL(whatsapp.apiUrl).host, test: () => readOwnNumber(whatsapp) },
  },
  realtime: {
    variables: ["REALTIME_PORT", "REALTIME_URL"],
    connect: ({ host, realtimePort, realtimeUrl }) => ({
      target: realtimeUrl,
      test: () => fetchText(`http://${reachableHost(host)}:${realtimePort}/readyz`),
    }),
  },
} satisfies Record<string, Service>;

const serviceNames = Object.keys(services) as (keyof typeof services)[];

export const listServices = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: ({ settings }) =>
    Promise.resolve(
      serviceNames.map((name) => {
        const { variables, connect } = services[name];
        return { name, variables, target: connect(settings)?.target ?? null };
      }),
    ),
});

/** Only addresses that the operator set are tried, never one from the request. */
export const testService = defineOperation({
  needs: "settings:manage",
  input: z.object({ service: z.enum(serviceNames) }),

  async run(context, { service }) {
    const connection: Connection | null = services[service].connect(context.settings);
    if (!connection) throw conflict("firm.notConfigured");
    try {
      await connection.test(context);
      return { failure: null };
    } catch (error) {
      // undici says only "fetch failed", and keeps the reason in the cause.
      const { message, cause } = error as Error;
      const answer = cause instanceof Error && cause.message ? cause.message : message;
      return { failure: explainFailure(answer) };
    }
  },
});

async function sendTestMail({ db, actor, firm, language }: Context, settings: MailSettings): Promise<void> {
  const { email, name } = only(await db.select().from(users).where(eq(users.id, actor.userId)));
  const t = translators[language].getFixedT(null, "firm");
  const replace = { product: firm.productName };
  const subject = t("testMail.subject", { replace });
  const content = await renderLetter(
    { language, subject, paragraphs: [t("testMail.body", { replace })] },
    firm,
  );

  const mail = { toAddress: email ?? "", toName: name, replyTo: null, subject, ...content };
  const { lastError } = await handOver(settings, firm.companyName, mail);
  if (lastError !== null) throw new Error(lastError);
}

async function fetchText(url: string): Promise<string> {
  const { fetch } = await import("undici");
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  const text = await response.text();
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return text;
}

const discovery = z.object({ authorization_endpoint: z.url(), token_endpoint: z.url() });

async function readDiscovery(url: string): Promise<void> {
  const { error } = discovery.safeParse(JSON.parse(await fetchText(url)));
  if (error) throw new Error(z.prettifyError(error));
}
