import type { mailFolders } from "~db/vocabulary";

export const sampleLabels = {
  Personal: "blue",
  Work: "indigo",
  Payments: "red",
  Invoices: "teal",
  Accounts: "purple",
  Forums: "green",
};

export const outsiders = {
  lucia: { name: "Lucía Gómez Herrera", address: "customer@demo.test" },
  mateo: { name: "Mateo Villegas Ríos", address: "lead@demo.test" },
  translator: { name: "Traducciones El Puente", address: "pedidos@elpuente.example" },
  accountant: { name: "Gloria Patiño", address: "gloria@contadores.example" },
  bank: { name: "Banco del Altiplano", address: "avisos@altiplano.example" },
  building: { name: "Edificio Los Nogales", address: "administracion@nogales.example" },
  forum: { name: "Foro de Consultores", address: "boletin@consultores.example" },
  hosting: { name: "Nube Andina", address: "cuentas@nubeandina.example" },
  sister: { name: "Juliana", address: "juliana@familia.example" },
  prize: { name: "Premios Ya", address: "ganador@premios.example" },
};

interface Sample {
  /** The sender of what came, or the recipient of what went. */
  with: keyof typeof outsiders | "north" | "south";
  subject: string;
  text: string;
  html?: string;
  folder?: (typeof mailFolders)[number];
  label?: keyof typeof sampleLabels;
  attachment?: string;
  unread?: true;
  starred?: true;
  important?: true;
}

const newsletter = `<table width="100%" cellpadding="20" style="background:#eef2ff"><tr><td>
<h1 style="margin:0;font-size:22px;color:#3730a3">Encuentro anual de consultores</h1>
<p>Dos días de talleres sobre expedientes, atención al cliente y protección de datos.</p>
<ul><li>Cómo revisar una carpeta en veinte minutos</li><li>Cartas de explicación que sí se leen</li></ul>
<p><a href="https://consultores.example/encuentro">Ver el programa</a></p>
<img src="https://consultores.example/abierto.gif" width="1" height="1"></td></tr></table>`;

/** Newest first. */
export const sampleMails: Sample[] = [
  {
    with: "lucia",
    subject: "Certificado laboral para mi trámite",
    text: "Buenos días:\n\nLes envío el certificado laboral que me pidieron. En la empresa me dicen que pueden expedirlo también en inglés. ¿Les sirve más así?\n\nMuchas gracias,\nLucía",
    attachment: "Certificado laboral",
    label: "Work",
    unread: true,
    important: true,
  },
  {
    with: "north",
    subject: "Casos para el comité del viernes",
    text: "Hola:\n\nTengo tres carpetas listas para radicar y una con dudas sobre los fondos. ¿Las revisamos el viernes a las nueve?",
    label: "Work",
    unread: true,
    starred: true,
  },
  {
    with: "forum",
    subject: "Abiertas las inscripciones al encuentro anual",
    text: "Dos días de talleres sobre expedientes, atención al cliente y protección de datos.",
    html: newsletter,
    label: "Forums",
    unread: true,
  },
  {
    with: "translator",
    subject: "Factura de las traducciones del mes",
    text: "Cordial saludo:\n\nAdjuntamos la factura de las catorce traducciones oficiales de este mes. Vence en quince días.",
    attachment: "Factura 1042",
    label: "Invoices",
  },
  {
    with: "prize",
    subject: "¡Usted ganó un crucero!",
    text: "Responda hoy con los datos de su tarjeta para reclamar el premio.",
    folder: "spam",
    unread: true,
  },
  {
    with: "mateo",
    subject: "Pregunta sobre la primera asesoría",
    text: "Buenas tardes:\n\n¿La primera asesoría puede ser virtual? Vivo en Manizales y solo viajo a fin de mes.\n\nMateo",
    unread: true,
  },
  {
    with: "south",
    subject: "Turnos de la semana de receso",
    text: "Hola:\n\nPropongo que nos repartamos así los turnos:",
    folder: "drafts",
  },
  {
    with: "bank",
    subject: "Recibió una transferencia",
    text: "Le informamos que su cuenta corriente recibió una transferencia. Consulte el detalle en la sucursal virtual.",
    label: "Payments",
  },
  {
    with: "translator",
    subject: "Dos registros civiles para traducir",
    text: "Buenos días:\n\nMañana les llevamos dos registros civiles apostillados. ¿Alcanzan a entregarlos el jueves?",
    folder: "sent",
    label: "Work",
  },
  {
    with: "accountant",
    subject: "Soportes para el cierre contable",
    text: "Buen día:\n\nPara el cierre me faltan los extractos y los recibos de caja menor. Con tenerlos el lunes es suficiente.\n\nGloria",
    label: "Accounts",
    important: true,
  },
  {
    with: "sister",
    subject: "Almuerzo del domingo",
    text: "¡Hola! Mi mamá va a hacer ajiaco el domingo. ¿Trae el postre?",
    label: "Personal",
    starred: true,
  },
  {
    with: "south",
    subject: "Feria de estudios en Cali",
    text: "Hola:\n\nNos confirmaron el puesto en la feria. Necesito doscientos volantes y el pendón nuevo.",
    label: "Work",
  },
  {
    with: "accountant",
    subject: "Certificados de retención",
    text: "Gloria, buenos días:\n\nYa pedimos los certificados a los proveedores. Se los envío apenas lleguen.",
    folder: "sent",
    label: "Accounts",
  },
  {
    with: "hosting",
    subject: "Su dominio se renueva el próximo mes",
    text: "La renovación se cobrará al medio de pago registrado. No tiene que hacer nada.",
    label: "Accounts",
  },
  {
    with: "building",
    subject: "Cuenta de cobro de la administración",
    text: "Adjuntamos la cuenta de cobro de la oficina 402. Hay descuento por pagar antes del día diez.",
    attachment: "Cuenta de cobro",
    label: "Invoices",
  },
  {
    with: "building",
    subject: "Mantenimiento del ascensor",
    text: "El ascensor estará fuera de servicio el sábado en la mañana.",
    folder: "trash",
  },
  {
    with: "forum",
    subject: "Nueva respuesta: apostilla de diplomas antiguos",
    text: "Un colega respondió al tema que usted sigue: recomienda pedir primero un duplicado a la universidad.",
    label: "Forums",
  },
  {
    with: "north",
    subject: "Bienvenida a la practicante",
    text: "Hola:\n\nEl lunes empieza la practicante. ¿Puede acompañarla en sus primeras revisiones?",
    folder: "sent",
  },
  {
    with: "bank",
    subject: "Pago de nómina aplicado",
    text: "El pago de nómina que programó se aplicó sin novedades.",
    label: "Payments",
  },
  {
    with: "prize",
    subject: "Última oportunidad: seguidores para su negocio",
    text: "Diez mil seguidores en un día. Oferta válida solo por hoy.",
    folder: "spam",
  },
  {
    with: "translator",
    subject: "Nuestras tarifas para el próximo semestre",
    text: "Mantenemos el precio por página y sumamos el francés a los idiomas con entrega en dos días.",
    starred: true,
  },
];
