import { sendMessage } from "~/features/chats/send-message.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { addNote } from "~/features/contacts/notes.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { addDeadline } from "~/features/proceedings/deadlines.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { saveProduct } from "~/features/products/products.server";
import { createTask } from "~/features/tasks/save-task.server";
import { submitEntry } from "~/workspace/address-book/submit-entry.server";
import { addItem } from "~/workspace/inventory/change-item.server";
import { createNote } from "~/workspace/notes/change-note.server";
import { createCard } from "~/workspace/scrumboard/cards.server";
import { createList } from "~/workspace/scrumboard/lists.server";
import { addTodo } from "~/workspace/todos/change-todo.server";
import { anUpload } from "../support/cases";
import { anInquiry } from "../support/leads";
import { aMail } from "../support/mailbox";
import { aStaffMember } from "../support/people";

async function addCase(owner, contactId, { templateId, productId }, name) {
  const { id: proceedingId } = await openProceeding(owner, { contactId, templateId });
  const [{ id: stepId, chat, documents }] = await listSteps(owner, { proceedingId });
  await uploadDocument(owner, { documentId: documents[0].id, file: await anUpload() });
  await sendMessage(owner, { chatId: chat.id, value: name });
  await createTask(owner, { title: name, stepId, dueOn: "2026-03-10" });
  await draftContract(owner, { contactId, productId });
}

/** Makes the world's main lists longer: the firm's, those of Lucía's file, and those of her adviser's own apps. */
export async function addRows({ actors: { admin, owner, customer }, ids }, round) {
  const { contactId, proceedingId, chatId, contractId, boardId } = ids;
  const name = `Otra ${round}`;

  await aStaffMember();
  await saveProduct(admin, { names: { es: name }, price: 1 });
  await anInquiry({ firstName: name, email: `otra${round}@example.org` });
  await createContact(owner, { type: "lead", firstName: `Posible ${round}` });
  await addCase(owner, (await createContact(owner, { firstName: name })).id, ids, name);

  await addCase(owner, contactId, ids, name);
  await addRelative(owner, { contactId, kind: "child", firstName: `Hijo ${round}` });
  await addNote(owner, { contactId, body: name });
  await addDeadline(owner, { proceedingId, name, dueOn: "2026-03-12" });
  await sendMessage(customer, { chatId, value: name, file: await anUpload() });
  await scheduleMeeting(owner, {
    title: name,
    contactId,
    day: "2026-03-10",
    time: `${14 + round}:00`,
    minutes: 30,
  });
  await recordPayment(owner, { contractId, amount: round, method: "cash" });

  await aMail(owner, { subject: name });
  await submitEntry(owner, { name });
  await addItem(owner, { name });
  await createNote(owner, { title: name });
  await addTodo(owner, { title: name });
  await createCard(owner, { listId: (await createList(owner, { boardId, title: name })).id, title: name });
}
