/** What the starter templates ask for. A type may be reused in a later proceeding unless it says otherwise. */
export const starterTypes = {
  passport: {
    names: { es: "Pasaporte", en: "Passport", fr: "Passeport" },
    instructions: {
      es: "La página de datos, completa y sin reflejos. Deben verse las cuatro esquinas.",
      en: "The data page, whole and without glare. All four corners must show.",
      fr: "La page d’identité, entière et sans reflet. Les quatre coins doivent être visibles.",
    },
  },
  birth: {
    names: { es: "Registro civil de nacimiento", en: "Birth certificate", fr: "Acte de naissance" },
    needsTranslation: true,
    instructions: {
      es: "Copia auténtica de la notaría, por ambas caras.",
      en: "A certified copy from the notary, both sides.",
      fr: "Une copie certifiée par le notaire, recto et verso.",
    },
  },
  diploma: {
    names: { es: "Diploma", en: "Diploma", fr: "Diplôme" },
    instructions: {
      es: "Su título más alto, junto con el acta de grado.",
      en: "Your highest degree, with its graduation record.",
      fr: "Votre diplôme le plus élevé, avec son procès-verbal.",
    },
  },
  employment: {
    names: { es: "Certificado laboral", en: "Employment letter", fr: "Attestation d’emploi" },
    instructions: {
      es: "Con membrete, cargo, funciones, fechas, horas por semana y salario.",
      en: "On letterhead, with the position, duties, dates, weekly hours and salary.",
      fr: "Sur papier à en-tête, avec le poste, les tâches, les dates, les heures et le salaire.",
    },
  },
  police: {
    names: { es: "Antecedentes judiciales", en: "Police certificate", fr: "Certificat de police" },
    instructions: {
      es: "El certificado que expide la Policía Nacional, en PDF.",
      en: "The certificate that the national police issues, as a PDF.",
      fr: "Le certificat délivré par la police nationale, en PDF.",
    },
  },
  funds: {
    names: { es: "Extractos bancarios", en: "Bank statements", fr: "Relevés bancaires" },
    instructions: {
      es: "Los últimos cuatro meses, sin contraseña.",
      en: "The last four months, with no password.",
      fr: "Les quatre derniers mois, sans mot de passe.",
    },
    reusable: false,
  },
  admission: {
    names: { es: "Carta de aceptación", en: "Letter of acceptance", fr: "Lettre d’acceptation" },
    instructions: {
      es: "La carta oficial de la institución, con todas sus páginas.",
      en: "The school’s official letter, with all its pages.",
      fr: "La lettre officielle de l’établissement, avec toutes ses pages.",
    },
    reusable: false,
  },
  offer: {
    names: { es: "Oferta de empleo", en: "Job offer", fr: "Offre d’emploi" },
    instructions: {
      es: "La oferta o el contrato, firmado por el empleador y con todas sus páginas.",
      en: "The offer or the contract, signed by the employer, with all its pages.",
      fr: "L’offre ou le contrat, signé par l’employeur, avec toutes ses pages.",
    },
    reusable: false,
  },
  marriage: {
    names: {
      es: "Registro de matrimonio o de unión",
      en: "Marriage or partnership certificate",
      fr: "Acte de mariage ou d’union",
    },
    instructions: {
      es: "Copia auténtica y reciente, por ambas caras.",
      en: "A recent certified copy, both sides.",
      fr: "Une copie certifiée récente, recto et verso.",
    },
    needsTranslation: true,
  },
  relationship: {
    names: { es: "Pruebas de la relación", en: "Proof of the relationship", fr: "Preuves de la relation" },
    instructions: {
      es: "Fotos, mensajes, viajes y cuentas en común, cada uno con su fecha.",
      en: "Photos, messages, trips and shared accounts, each with its date.",
      fr: "Photos, messages, voyages et comptes communs, chacun avec sa date.",
    },
    reusable: false,
  },
  status: {
    names: {
      es: "Prueba de residencia o ciudadanía",
      en: "Proof of residence or citizenship",
      fr: "Preuve de résidence ou de citoyenneté",
    },
    instructions: {
      es: "La tarjeta de residente permanente, por ambas caras, o el certificado de ciudadanía.",
      en: "The permanent resident card, both sides, or the citizenship certificate.",
      fr: "La carte de résident permanent, recto et verso, ou le certificat de citoyenneté.",
    },
  },
  language: {
    names: { es: "Examen de idioma", en: "Language test", fr: "Test de langue" },
    instructions: {
      es: "El informe oficial, con el resultado de cada habilidad.",
      en: "The official report, with the result of each ability.",
      fr: "Le relevé officiel, avec le résultat de chaque compétence.",
    },
  },
};

export type StarterType = keyof typeof starterTypes;
