import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";

const body = (text) => ({ type: "BODY", text });
const approved = (name, components, changes = {}) => ({
  name,
  language: "es",
  status: "APPROVED",
  category: "UTILITY",
  components,
  ...changes,
});

const templates = () => [
  approved("retomar", [
    body("Hola, {{1}}. Tenemos novedades sobre {{2}}."),
    { type: "BUTTONS", buttons: [{ type: "QUICK_REPLY", text: "Hablemos" }] },
  ]),
  approved("retomar", [body("Hello, {{1}}. We have news of {{2}}.")], { language: "en_US" }),
  approved("rechazo", [body("{{nombre}}: no aceptamos {{documento}}. {{motivo}} Gracias.")]),
  approved("ingreso", [
    body("Hola, {{nombre}}. Entre con el botón."),
    { type: "BUTTONS", buttons: [{ type: "URL", text: "Entrar", url: "http://127.0.0.1:3000/{{1}}" }] },
  ]),
  approved("recibo", [{ type: "HEADER", format: "DOCUMENT" }, body("Su recibo.")]),
  approved("oferta", [body("Hay descuentos.")], { category: "MARKETING" }),
  approved("encuesta", [body("¿Qué tal?")], { status: "PENDING" }),
];

const mediaLimits = {
  "image/jpeg": 5,
  "image/png": 5,
  "audio/ogg": 16,
  "audio/mpeg": 16,
  "video/mp4": 16,
  "application/pdf": 100,
  "text/plain": 100,
};

class Refused extends Error {
  constructor(code, details) {
    super(details);
    this.code = code;
  }
}

function check(isMet, code, details) {
  if (!isMet) throw new Refused(code, details);
}

/** A stand-in for Meta's Graph API on loopback. It refuses what Meta would, and can be told to fail or stall. */
export async function startGraph(now = () => new Date()) {
  const keys = {
    appSecret: "app-secret",
    verifyToken: "verify-me",
    accessToken: "token",
    phoneNumberId: "1055",
    businessAccountId: "2066",
  };
  const [media, wroteAt] = [new Map(), new Map()];

  function checkTemplate({ name, language, components = [] }) {
    const known = graph.templates.find((each) => each.name === name && each.language === language.code);
    check(known?.status === "APPROVED", 132001, "Template does not exist");
    const wanted = known.components.find(({ type }) => type === "BODY").text.match(/(?<={{)\w+/g) ?? [];
    const given = components.find(({ type }) => type === "body")?.parameters ?? [];
    check(given.length === wanted.length, 132000, "Wrong number of parameters");
    for (const { text, parameter_name: named } of given) {
      check(text && !/[\n\t]| {5}/.test(text), 132018, "Parameter text is invalid");
      check(/^\d/.test(wanted[0]) ? !named : wanted.includes(named), 100, "Wrong parameter name");
    }
  }

  function checkMessage(message) {
    const { type, to, recipient } = message;
    const content = message[type];
    check(content && (to ? /^\+\d+$/.test(to) : /^[A-Z]{2}\.\w+$/.test(recipient)), 100, "Invalid parameter");
    if (type === "template") return checkTemplate(content);

    check(now() - wroteAt.get(to?.slice(1) ?? recipient) < 24 * 3_600_000, 131047, "Re-engagement message");
    if (type === "text") return check(content.body && content.body.length <= 4096, 100, "Invalid text");
    check(
      media.get(content.id)?.type.startsWith(type === "document" ? "" : type),
      131053,
      "Media upload error",
    );
    check((content.caption?.length ?? 0) <= (type === "audio" ? 0 : 1024), 100, "Invalid caption");
  }

  async function takeMessage(message, response) {
    check(message.messaging_product === "whatsapp", 100, "messaging_product is required");
    if (message.status === "read") return graph.read.push(message.message_id) && { success: true };

    const { code, before, drops } = graph.plan.shift() ?? {};
    graph.tries++;
    check(code === undefined, code, `Planned failure for ${message.to}`);
    checkMessage(message);
    const sent = { ...message, id: `wamid.${randomUUID()}` };
    graph.sent.push(sent);
    await before?.(sent);
    if (drops) response.destroy();
    return { messaging_product: "whatsapp", messages: [{ id: sent.id }] };
  }

  async function takeUpload(form) {
    const [file, type] = [form.get("file"), form.get("type")];
    check(form.get("messaging_product") === "whatsapp" && file.type === type, 100, "Invalid parameter");
    check(file.size <= mediaLimits[type] * 2 ** 20, 131053, "Unsupported media");
    return { id: graph.hold(Buffer.from(await file.arrayBuffer()), type) };
  }

  function listTemplates(after) {
    const next =
      after + 3 < graph.templates.length ? `${apiUrl}/2066/message_templates?after=${after + 3}` : undefined;
    return { data: graph.templates.slice(after, after + 3), paging: { next } };
  }

  async function answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, apiUrl);
    const content = new Response(Readable.toWeb(request), {
      headers: { "Content-Type": request.headers["content-type"] ?? "" },
    });
    check(
      request.headers.authorization === `Bearer ${graph.accessToken}`,
      190,
      "The access token has expired",
    );

    if (pathname === "/v26.0/1055/messages") return takeMessage(await content.json(), response);
    if (pathname === "/v26.0/1055/media") return takeUpload(await content.formData());
    if (pathname === "/v26.0/2066/message_templates") return listTemplates(Number(searchParams.get("after")));
    const [, folder, id] = pathname.split("/");
    if (id === "1055") return { id };
    check(media.has(id), 100, "Object does not exist");
    if (folder !== "files") return { id, url: graph.mediaUrl ?? `${new URL(apiUrl).origin}/files/${id}` };
    if (graph.staleAddresses-- > 0) response.statusCode = 404;
    return media.get(id).bytes;
  }

  const server = createServer(async (request, response) => {
    const result = await answer(request, response).catch(({ code, message }) => {
      response.statusCode = 400;
      return { error: { code, message, error_data: { details: message } } };
    });
    response.end(Buffer.isBuffer(result) ? result : JSON.stringify(result));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const apiUrl = `http://127.0.0.1:${server.address().port}/v26.0`;

  const graph = {
    settings: { ...keys, apiUrl, timeoutMilliseconds: 15_000, isSimulated: false },
    accessToken: keys.accessToken,
    templates: templates(),
    /** What happens to each of the next sends: `{code}` refuses it, `before` runs ahead of its answer, `drops` hangs up. */
    plan: [],
    tries: 0,
    sent: [],
    read: [],
    media,
    staleAddresses: 0,
    mediaUrl: null,

    hold(bytes, type = "") {
      const id = randomUUID();
      media.set(id, { bytes, type });
      return id;
    },

    /** A message as a phone or a user id sends it. */
    from(sender, content, { id = `wamid.${randomUUID()}`, at = now(), ...more } = {}) {
      const [type] = typeof content === "string" ? ["text"] : Object.keys(content);
      wroteAt.set(sender, Math.max(wroteAt.get(sender) ?? 0, at));
      return {
        id,
        [/^\d/.test(sender) ? "from" : "from_user_id"]: sender,
        timestamp: `${Math.floor(at / 1000)}`,
        type,
        ...(type === "text" ? { text: { body: content } } : content),
        ...more,
      };
    },

    /** A webhook's body and its signature. */
    sign(value, field = "messages") {
      const changes = [
        { field, value: { messaging_product: "whatsapp", metadata: { phone_number_id: "1055" }, ...value } },
      ];
      return graph.signText(
        JSON.stringify({ object: "whatsapp_business_account", entry: [{ id: "2066", changes }] }),
      );
    },

    signText: (text) => ({
      text,
      headers: {
        "X-Hub-Signature-256": `sha256=${createHmac("sha256", keys.appSecret).update(text).digest("hex")}`,
      },
    }),

    stop: () => server.close().closeAllConnections(),
  };
  return graph;
}
