import type { MetaTemplate } from "~/platform/whatsapp/graph.server";

function template(
  name: string,
  body: string,
  replies: string[] = [],
  changes: Partial<MetaTemplate> = {},
): MetaTemplate {
  const buttons = replies.map((text) => ({ type: "QUICK_REPLY", text, url: "" }));
  const components = [
    { type: "BODY", text: body, buttons: [] },
    { type: "BUTTONS", text: "", buttons },
  ];
  return { name, language: "es", status: "APPROVED", category: "UTILITY", components, ...changes };
}

/** What the simulated account has. */
export const simulatedTemplates = [
  template(
    "retomar_conversacion",
    "Hola, {{nombre}}. Le escribe {{asesor}}, de {{empresa}}. Tenemos novedades para usted. ¿Podemos hablar ahora?",
    ["Sí, hablemos", "Más tarde"],
  ),
  template(
    "recordatorio_de_cita",
    "Hola, {{1}}. Le recordamos su cita del {{2}}. ¿Nos confirma su asistencia?",
    ["Confirmo", "Necesito cambiarla"],
  ),
  template(
    "documentos_pendientes",
    "Hola, {{nombre}}. Para avanzar necesitamos: {{documentos}}. Puede enviarlos por aquí.",
  ),
  template("documentos_aprobados", "Hola, {{nombre}}. Ya revisamos y aprobamos: {{documentos}}. Gracias."),
  template(
    "documento_rechazado",
    "Hola, {{nombre}}. No pudimos aceptar {{documento}}. El motivo: «{{motivo}}». Por favor envíelo de nuevo.",
  ),
  template(
    "enlace_de_ingreso",
    "Hola, {{nombre}}. Entre a su portal con este enlace: {{enlace}} Sirve una sola vez.",
  ),
  template(
    "charla_informativa",
    "Hola, {{nombre}}. Este mes tenemos una charla gratuita sobre estudiar en Canadá. ¿Le guardamos un cupo?",
    ["Quiero ir", "Detener promociones"],
    { category: "MARKETING" },
  ),
  template("encuesta_de_servicio", "Hola, {{nombre}}. ¿Cómo le pareció nuestro servicio?", [], {
    status: "PENDING",
  }),
];

export const simulatedNotices = {
  requested: "documentos_pendientes",
  approved: "documentos_aprobados",
  rejected: "documento_rechazado",
  signIn: "enlace_de_ingreso",
};
