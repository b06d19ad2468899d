export const educationLines = `
No terminé el bachillerato | I did not finish secondary school | Secondaire non terminé | none
Bachillerato | Secondary school | Diplôme d’études secondaires | secondary
Programa técnico de un año | A one-year programme | Programme d’un an | one_year
Programa de dos años | A two-year programme | Programme de deux ans | two_year
Carrera de tres años o más | A degree of three years or more | Diplôme de trois ans ou plus | three_year
Dos títulos, uno de tres años o más | Two credentials, one of three years or more | Deux diplômes, dont un de trois ans ou plus | two_credentials
Maestría | A master’s degree | Maîtrise | masters
Doctorado | A doctorate | Doctorat | doctorate`;

/** A name, and what stands under it. */
export const groupTexts = {
  age: [
    "Edad | Age | Âge",
    "Canadá cuenta la edad del día en que se presenta la solicitud. | Canada counts age on the day of applying. | Le Canada retient l’âge au jour de la demande.",
  ],
  education: ["Estudios | Education | Études"],
  firstLanguage: [
    "Primer idioma | First language | Première langue",
    "Su nivel CLB, de 0 a 12, en el idioma oficial de Canadá que mejor maneja: inglés o francés. Si aún no tiene examen, escriba un estimado: B1 es cerca de 5, B2 de 7 y C1 de 9. Un 6,0 en el IELTS General equivale a 7. | Your CLB level, from 0 to 12, in the official language of Canada that you know best: English or French. With no test yet, give an estimate: B1 is about 5, B2 about 7 and C1 about 9. A 6.0 in IELTS General is a 7. | Votre niveau NCLC, de 0 à 12, dans la langue officielle du Canada que vous maîtrisez le mieux. Sans test, donnez une estimation : B1 vaut environ 5, B2 environ 7 et C1 environ 9.",
  ],
  secondLanguage: ["Segundo idioma | Second language | Deuxième langue"],
  experience: ["Experiencia | Experience | Expérience"],
  offer: ["Oferta de empleo | Job offer | Offre d’emploi"],
  adaptability: [
    "Adaptabilidad | Adaptability | Capacité d’adaptation",
    "El programa pide además otras condiciones, como fondos, que su asesor revisará con usted. | The programme has further conditions, such as funds, which your adviser will go through with you. | Le programme pose d’autres conditions, dont des fonds, que votre conseiller verra avec vous.",
  ],
};

const abilityNames = {
  listening: ["Escucha", "Listening", "Compréhension orale"],
  reading: ["Lectura", "Reading", "Compréhension écrite"],
  writing: ["Escritura", "Writing", "Expression écrite"],
  speaking: ["Habla", "Speaking", "Expression orale"],
};

export const abilities = Object.keys(abilityNames);

const levels = Object.entries(abilityNames).flatMap(([ability, [es, en, fr]]): [string, string[]][] => [
  [`first_${ability}`, [`${es} en el primer idioma | ${en} in the first language | ${fr}, première langue`]],
  [
    `second_${ability}`,
    [`${es} en el segundo idioma | ${en} in the second language | ${fr}, deuxième langue`],
  ],
]);

/** A label, and its help. */
export const questionTexts: Record<string, string[]> = {
  ...Object.fromEntries(levels),
  birth_date: ["Fecha de nacimiento | Date of birth | Date de naissance"],
  education: ["Nivel de estudios más alto | Highest level of education | Plus haut niveau d’études"],
  has_second_language: [
    "¿Maneja también el otro idioma oficial? | Do you also know the other official language? | Connaissez-vous aussi l’autre langue officielle ?",
  ],
  experience_years: [
    "Años de experiencia laboral | Years of work experience | Années d’expérience de travail",
    "Solo cuenta el trabajo calificado (TEER 0 a 3) de los últimos diez años, con al menos un año continuo en una misma ocupación. Puede usar decimales. | Only skilled work (TEER 0 to 3) within the last ten years counts, with one continuous year in one occupation. Decimals are fine. | Seul compte le travail qualifié (FEER 0 à 3) des dix dernières années, dont un an continu dans une même profession. Les décimales sont permises.",
  ],
  arranged_employment: [
    "¿Tiene una oferta de empleo válida en Canadá? | Do you have a valid job offer in Canada? | Avez-vous une offre d’emploi valide au Canada ?",
  ],
  worked_in_canada: [
    "¿Ha trabajado en Canadá? | Have you worked in Canada? | Avez-vous travaillé au Canada ?",
  ],
  studied_in_canada: [
    "¿Ha estudiado en Canadá? | Have you studied in Canada? | Avez-vous étudié au Canada ?",
  ],
  relative_in_canada: [
    "¿Tiene un familiar en Canadá? | Do you have a relative in Canada? | Avez-vous un proche au Canada ?",
  ],
  spouse_accompanies: [
    "¿Viajará con su cónyuge o pareja? | Will your spouse or partner come with you? | Votre conjoint vous accompagnera-t-il ?",
    "Responda «No» si ya tiene la ciudadanía canadiense, o si es residente permanente y vive en Canadá: en ese caso no suma puntos. | Answer “No” if they are a Canadian citizen, or a permanent resident living in Canada: they then earn no points. | Répondez « Non » s’il est citoyen canadien, ou résident permanent vivant au Canada : il ne donne alors aucun point.",
  ],
  spouse_language: [
    "¿Su pareja maneja inglés o francés? | Does your spouse know English or French? | Votre conjoint connaît-il l’anglais ou le français ?",
    "Con nivel 4 o más en las cuatro habilidades. | At level 4 or more in all four abilities. | Au niveau 4 ou plus dans les quatre compétences.",
  ],
  spouse_studied: [
    "¿Su pareja ha estudiado en Canadá? | Has your spouse studied in Canada? | Votre conjoint a-t-il étudié au Canada ?",
  ],
  spouse_worked: [
    "¿Su pareja ha trabajado en Canadá? | Has your spouse worked in Canada? | Votre conjoint a-t-il travaillé au Canada ?",
  ],
};

/** What a rule is called in a result, where a question's own words would be too long. */
export const ruleTexts: Record<string, string> = {
  schooling: "Bachillerato terminado | Secondary school finished | Secondaire terminé",
  languageFloor:
    "Nivel 7 en las cuatro habilidades | Level 7 in all four abilities | Niveau 7 dans les quatre compétences",
  secondLanguage:
    "Nivel 5 en las cuatro habilidades | Level 5 in all four abilities | Niveau 5 dans les quatre compétences",
  oneYear: "Un año de experiencia calificada | One year of skilled experience | Un an d’expérience qualifiée",
  arranged_employment: "Oferta de empleo | Job offer | Offre d’emploi",
  worked_in_canada: "Trabajo en Canadá | Work in Canada | Travail au Canada",
  studied_in_canada: "Estudios en Canadá | Study in Canada | Études au Canada",
  relative_in_canada: "Familiar en Canadá | Relative in Canada | Proche au Canada",
  spouse_language: "Idioma de su pareja | Spouse’s language | Langue du conjoint",
  spouse_studied: "Estudios de su pareja en Canadá | Spouse’s study in Canada | Études du conjoint au Canada",
  spouse_worked: "Trabajo de su pareja en Canadá | Spouse’s work in Canada | Travail du conjoint au Canada",
};
