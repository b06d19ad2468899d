import { visits } from "~db/schema/visits";
import type { Actor } from "~/access/actor";
import { today } from "~/access/operation.server";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { giveConsent } from "~/features/consents/own-consents.server";
import type { ContactView } from "~/features/contacts/views.server";
import { approveDocument, rejectDocument } from "~/features/documents/review-document.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import type { DocumentView } from "~/features/documents/views.server";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { addDeadline } from "~/features/proceedings/deadlines.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { completeStep } from "~/features/proceedings/move-step.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { attachPaper } from "~/features/proceedings/papers.server";
import type { StepView } from "~/features/proceedings/step-views.server";
import { closeProceeding, setFileNumber } from "~/features/proceedings/update-proceeding.server";
import { addDays } from "~/platform/days";
import { drawCard, writeLetter } from "./specimens";
import type { Stage } from "./stage";

const exchanges = [
  [
    "Buenos días. ¿Hay alguna novedad con mi trámite?",
    "Buenos días. Todo va dentro de los tiempos previstos. Le escribo apenas haya noticias.",
  ],
  [
    "¿Las fotos de los documentos sirven o tienen que ser escaneados?",
    "Sirven las fotos, siempre que se lean bien y se vean las cuatro esquinas.",
  ],
  [
    "Voy a estar de viaje la otra semana, ¿eso afecta algo?",
    "No afecta. Solo le pido estar pendiente de este chat.",
  ],
  ["¿Me recomienda algún traductor oficial?", "Claro que sí. Hoy mismo le comparto dos opciones."],
  [
    "Cambié de empleo este mes. ¿Debo avisarle a la embajada?",
    "Gracias por contarnos. Nosotros actualizamos el formulario.",
  ],
] as const;

/** One customer's proceeding, played from its opening. */
export class Case {
  private constructor(
    private readonly stage: Stage,
    private readonly adviser: Actor,
    private readonly customer: Actor,
    private readonly proceedingId: string,
    readonly steps: StepView[],
  ) {}

  static async open(
    stage: Stage,
    adviser: Actor,
    contact: ContactView,
    templateId: string,
    memberIds: string[],
  ) {
    const { id: proceedingId } = await openProceeding(stage.as(adviser), {
      contactId: contact.id,
      templateId,
      memberIds,
    });
    const email = contact.email ?? "";
    await inviteCustomer(stage.as(adviser), { contactId: contact.id, email });
    const customer = await stage.loadActor(email);
    await giveConsent(stage.as(customer), {
      consent: true,
      marketing: stage.chance(60) ? ["email", "whatsapp"] : [],
    });
    // More than one, so that they are past the welcome.
    const visit = () => ({ contactId: contact.id, at: stage.as(customer).now() });
    await stage.services.db.insert(visits).values([visit(), visit()]);

    const steps = await listSteps(stage.as(adviser), { proceedingId });
    return new Case(stage, adviser, customer, proceedingId, steps);
  }

  async upload({ id: documentId, name, about }: DocumentView): Promise<void> {
    const { stage } = this;
    const file = await (name === "Pasaporte" ? drawCard : writeLetter)(
      stage.services.files,
      name,
      about.name,
    );
    await uploadDocument(stage.as(this.customer), { documentId, file });
  }

  async approve(document: DocumentView): Promise<void> {
    await this.upload(document);
    const context = this.stage.as(this.adviser);
    const expiresOn =
      document.name === "Pasaporte" ? addDays(today(context), this.stage.between(400, 3000)) : null;
    await approveDocument(context, { documentId: document.id, expiresOn });
  }

  async reject(document: DocumentView): Promise<void> {
    await this.upload(document);
    const reason = "La imagen está cortada y no se lee la parte de abajo.";
    await rejectDocument(this.stage.as(this.adviser), { documentId: document.id, reason });
  }

  async finish({ id: stepId, documents, whoActs }: StepView): Promise<void> {
    const { stage, adviser, proceedingId } = this;
    for (const document of documents) await this.approve(document);
    if (whoActs === "firm") {
      const fileNumber = `V${stage.between(300_000_000, 399_999_999)}`;
      const file = await writeLetter(stage.services.files, "Confirmación de radicación", fileNumber);
      await attachPaper(stage.as(adviser), {
        stepId,
        direction: "submitted",
        title: "Confirmación de radicación",
        file,
      });
      await setFileNumber(stage.as(adviser), { proceedingId, fileNumber });
    }
    await completeStep(stage.as(adviser), { stepId });
  }

  async say(speaker: "adviser" | "customer", { chat }: StepView, value: string): Promise<void> {
    const chatId = chat?.id ?? "";
    await markChatRead(this.stage.as(this[speaker]), { chatId });
    await sendMessage(this.stage.as(this[speaker]), { chatId, value });
  }

  /** Leaves a step as it might be on any day: some documents in, perhaps a question, perhaps a deadline. */
  async workOn(step: StepView): Promise<void> {
    const { stage, proceedingId } = this;
    for (const document of step.documents) {
      if (stage.chance(35)) await this.upload(document);
      else if (stage.chance(15)) await this.reject(document);
      else if (stage.chance(40)) await this.approve(document);
    }
    if (stage.chance(60)) {
      const [question, answer] = stage.pick(exchanges);
      await this.say("customer", step, question);
      if (stage.chance(65)) {
        await this.say("adviser", step, answer);
        await markChatRead(stage.as(this.customer), { chatId: step.chat?.id ?? "" });
      }
    }
    if (step.position > 1 && stage.chance(30)) {
      const context = stage.as(this.adviser);
      const dueOn = addDays(today(context), stage.between(8, 45));
      await addDeadline(context, { proceedingId, name: "Responder el requerimiento", dueOn });
    }
  }

  async close(): Promise<void> {
    const outcome = this.stage.chance(80) ? "approved" : "refused";
    await closeProceeding(this.stage.as(this.adviser), { proceedingId: this.proceedingId, outcome });
  }
}
