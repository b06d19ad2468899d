INSERT INTO "role_authorities" ("role_id", "authority")
SELECT "id", unnest(CASE "ready"
  WHEN 'adviser' THEN ARRAY['mails:send', 'watches:list']
  WHEN 'reviewer' THEN ARRAY['watches:list']
  WHEN 'accounts' THEN ARRAY['mails:send']
END)
FROM "roles" WHERE "ready" IS NOT NULL;--> statement-breakpoint
INSERT INTO "mail_templates" ("id", "updated_at", "names", "subjects", "bodies") VALUES
('019b6a00-0000-7000-8000-000000000001', now(),
  '{"en": "Follow-up to a lead", "es": "Seguimiento a un prospecto", "fr": "Relance d’un prospect"}',
  '{"en": "Can we help with anything else?", "es": "¿Podemos ayudarle en algo más?", "fr": "Pouvons-nous encore vous aider ?"}',
  '{"en": "<p>Hello {{customer.firstName}},</p><p>A few days ago you asked us about your plans. If you have a question, or would like a consultation, just reply to this mail.</p><p>{{firm.name}}</p>", "es": "<p>Hola, {{customer.firstName}}:</p><p>Hace unos días nos consultó sobre sus planes. Si tiene alguna duda o desea una asesoría, basta con que responda este correo.</p><p>{{firm.name}}</p>", "fr": "<p>Bonjour {{customer.firstName}},</p><p>Vous nous avez parlé de vos projets il y a quelques jours. Pour toute question, ou pour une consultation, répondez simplement à ce courriel.</p><p>{{firm.name}}</p>"}'),
('019b6a00-0000-7000-8000-000000000002', now(),
  '{"en": "Documents still missing", "es": "Documentos pendientes", "fr": "Documents manquants"}',
  '{"en": "We still need some documents", "es": "Todavía nos faltan unos documentos", "fr": "Il nous manque encore des documents"}',
  '{"en": "<p>Hello {{customer.firstName}},</p><p>To go on with your case we still need: {{documents}}.</p><p>You can upload them from your phone: {{link}}</p><p>{{firm.name}}</p>", "es": "<p>Hola, {{customer.firstName}}:</p><p>Para avanzar con su trámite todavía necesitamos: {{documents}}.</p><p>Puede subirlos desde su celular: {{link}}</p><p>{{firm.name}}</p>", "fr": "<p>Bonjour {{customer.firstName}},</p><p>Pour poursuivre votre dossier, il nous manque encore : {{documents}}.</p><p>Vous pouvez les téléverser depuis votre téléphone : {{link}}</p><p>{{firm.name}}</p>"}'),
('019b6a00-0000-7000-8000-000000000003', now(),
  '{"en": "Overdue instalment", "es": "Cuota vencida", "fr": "Versement en retard"}',
  '{"en": "An instalment of contract {{contract.number}} is overdue", "es": "Tiene una cuota vencida del contrato {{contract.number}}", "fr": "Un versement du contrat {{contract.number}} est en retard"}',
  '{"en": "<p>Hello {{customer.firstName}},</p><p>We have not yet received {{instalment.amount}}, which was due on {{instalment.dueOn}}. If you have paid, please send us the receipt: {{link}}</p><p>{{firm.name}}</p>", "es": "<p>Hola, {{customer.firstName}}:</p><p>Aún no hemos recibido {{instalment.amount}}, con vencimiento el {{instalment.dueOn}}. Si ya pagó, por favor envíenos el comprobante: {{link}}</p><p>{{firm.name}}</p>", "fr": "<p>Bonjour {{customer.firstName}},</p><p>Nous n’avons pas encore reçu {{instalment.amount}}, dû le {{instalment.dueOn}}. Si vous avez payé, merci de nous envoyer le reçu : {{link}}</p><p>{{firm.name}}</p>"}'),
('019b6a00-0000-7000-8000-000000000004', now(),
  '{"en": "Document about to expire", "es": "Documento por vencer", "fr": "Document bientôt expiré"}',
  '{"en": "Time to renew: {{document.name}}", "es": "Es hora de renovar: {{document.name}}", "fr": "À renouveler : {{document.name}}"}',
  '{"en": "<p>Hello {{customer.firstName}},</p><p>This document expires on {{document.expiresOn}}: {{document.name}}. Renewing can take weeks, so please ask for the new one now.</p><p>{{firm.name}}</p>", "es": "<p>Hola, {{customer.firstName}}:</p><p>Este documento vence el {{document.expiresOn}}: {{document.name}}. La renovación puede tardar semanas, así que le recomendamos solicitarla ya.</p><p>{{firm.name}}</p>", "fr": "<p>Bonjour {{customer.firstName}},</p><p>Ce document expire le {{document.expiresOn}} : {{document.name}}. Le renouvellement peut prendre des semaines, demandez-le donc dès maintenant.</p><p>{{firm.name}}</p>"}');--> statement-breakpoint
-- A task's title has one language, the firm's.
INSERT INTO "workflows" ("id", "created_at", "names", "trigger", "conditions", "actions")
SELECT gen_random_uuid(), now(), "names"::jsonb, "trigger"::jsonb, "conditions"::jsonb,
  replace("actions", 'TASK', coalesce("titles"::jsonb ->> left("firm"."locale", 2), "titles"::jsonb ->> 'en'))::jsonb
FROM "firm", (VALUES
  ('{"en": "Follow up a silent lead", "es": "Retomar un prospecto que no responde", "fr": "Relancer un prospect silencieux"}',
   '{"kind": "silence", "days": 5}',
   '[{"field": "type", "operator": "is", "value": "lead"}, {"field": "hasMeeting", "operator": "isNot", "value": ""}]',
   '[{"kind": "mail", "mailTemplateId": "019b6a00-0000-7000-8000-000000000001", "purpose": "promotion"}, {"kind": "wait", "amount": 3, "unit": "days"}, {"kind": "task", "person": "adviser", "text": "TASK", "days": 1, "priority": "normal"}]',
   '{"en": "Call {{customer.name}}, who has not answered", "es": "Llamar a {{customer.name}}, que no ha respondido", "fr": "Appeler {{customer.name}}, sans réponse"}'),
  ('{"en": "Chase missing documents", "es": "Insistir en los documentos pendientes", "fr": "Réclamer les documents manquants"}',
   '{"kind": "event", "event": "step.started"}',
   '[{"field": "owesDocuments", "operator": "is", "value": ""}]',
   '[{"kind": "wait", "amount": 3, "unit": "days"}, {"kind": "mail", "mailTemplateId": "019b6a00-0000-7000-8000-000000000002", "purpose": "service"}, {"kind": "wait", "amount": 4, "unit": "days"}, {"kind": "task", "person": "adviser", "text": "TASK", "days": 1, "priority": "normal"}]',
   '{"en": "Call {{customer.name}} about the missing documents", "es": "Llamar a {{customer.name}} por los documentos pendientes", "fr": "Appeler {{customer.name}} au sujet des documents manquants"}'),
  ('{"en": "Collect an overdue instalment", "es": "Cobrar una cuota vencida", "fr": "Recouvrer un versement en retard"}',
   '{"kind": "date", "date": "instalment", "daysBefore": -3}',
   '[]',
   '[{"kind": "mail", "mailTemplateId": "019b6a00-0000-7000-8000-000000000003", "purpose": "collection"}, {"kind": "wait", "amount": 7, "unit": "days"}, {"kind": "task", "person": "adviser", "text": "TASK", "days": 1, "priority": "high"}]',
   '{"en": "Collect {{instalment.amount}} from {{customer.name}}", "es": "Cobrar {{instalment.amount}} a {{customer.name}}", "fr": "Recouvrer {{instalment.amount}} auprès de {{customer.name}}"}'),
  ('{"en": "Renew a document in time", "es": "Renovar un documento a tiempo", "fr": "Renouveler un document à temps"}',
   '{"kind": "date", "date": "document", "daysBefore": 120}',
   '[]',
   '[{"kind": "mail", "mailTemplateId": "019b6a00-0000-7000-8000-000000000004", "purpose": "service"}, {"kind": "task", "person": "adviser", "text": "TASK", "days": 10, "priority": "normal"}]',
   '{"en": "Check that it is being renewed: {{document.name}}", "es": "Confirmar que se está renovando: {{document.name}}", "fr": "Vérifier le renouvellement : {{document.name}}"}'),
  ('{"en": "Call a lead who qualifies", "es": "Llamar al prospecto que califica", "fr": "Appeler un prospect admissible"}',
   '{"kind": "event", "event": "answers.scored"}',
   '[{"field": "type", "operator": "is", "value": "lead"}, {"field": "verdict", "operator": "is", "value": "approved"}, {"field": "hasMeeting", "operator": "isNot", "value": ""}]',
   '[{"kind": "task", "person": "adviser", "text": "TASK", "days": 0, "priority": "high"}]',
   '{"en": "Offer {{customer.name}} a consultation", "es": "Ofrecer una asesoría a {{customer.name}}", "fr": "Proposer une consultation à {{customer.name}}"}')
) AS "recipes" ("names", "trigger", "conditions", "actions", "titles");
