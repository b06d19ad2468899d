-- Each customer has a contract in two instalments, and a proceeding of five steps with three documents.
-- A step takes 30 days, so those opened in the last 150 days are still open.

insert into templates (id, name)
select pg_temp.id(10, n), name from unnest(array['Permiso de estudios', 'Residencia', 'Visa de visitante']) with ordinality as t (name, n);
insert into template_steps (id, template_id, position, name, due_days, who_acts)
select pg_temp.id(11, template * 5 + n), pg_temp.id(10, template), n, name, 25, 'firm'
from generate_series(1, 3) as template,
  unnest(array['Documentos', 'Formularios', 'Radicación', 'Biometría', 'Decisión']) with ordinality as t (name, n);
insert into document_types (id, names, instructions, reusable)
select pg_temp.id(12, n), jsonb_build_object('es', name), '{}', true
from unnest(array['Pasaporte', 'Extractos', 'Antecedentes']) with ordinality as t (name, n);

create temporary table cases as
select n, id as contact_id, at, adviser, 1 + n % 3 as template, 1 + (current_date - at::date) / 30 as step
from people where is_customer;

insert into contracts (id, contact_id, status, language, currency, subtotal, discount, tax, total, created_by,
  created_at, updated_at, sent_at, accepted_at, accepted_way)
select pg_temp.id(13, n), contact_id, case when step > 5 then 'completed' else 'accepted' end, 'es', 'COP',
  500000000, 0, 95000000, 595000000, adviser, at, at, at, at, 'portal'
from cases;
insert into instalments (id, contract_id, number, due_on, amount)
select pg_temp.id(14, n * 2 + number), pg_temp.id(13, n), number, at::date + (number - 1) * 90, 297500000
from cases, generate_series(1, 2) as number;
insert into payments (id, instalment_id, amount, paid_on, method, client_key, created_at)
select id, id, amount, due_on, 'transfer', id, due_on from instalments where due_on < current_date - 3;
insert into payment_days select paid_on, 'COP', false, count(*), sum(amount) from payments group by paid_on;

insert into proceedings (id, contact_id, template_id, contract_id, name, status, file_number, outcome, opened_at, closed_at)
select pg_temp.id(15, n), contact_id, templates.id, pg_temp.id(13, n), templates.name,
  case when step > 5 then 'closed' else 'open' end, case when step > 3 then 'S' || 300000000 + n end,
  case when step > 5 then 'approved' end, at, case when step > 5 then at + interval '150 days' end
from cases join templates on templates.id = pg_temp.id(10, template)
order by n;

insert into steps (id, proceeding_id, contact_id, position, name, who_acts, due_days, checklist, status, due_on, started_at, done_at)
select pg_temp.id(16, n * 5 + position), pg_temp.id(15, n), contact_id, position, name, who_acts, due_days, '[]',
  case when position < step then 'done' when position = step then 'active' else 'pending' end,
  case when position <= step then at::date + (position - 1) * 30 + due_days end,
  case when position <= step then least(now(), at + (position - 1) * interval '30 days') end,
  case when position < step then least(now(), at + position * interval '30 days') end
from cases join template_steps on template_id = pg_temp.id(10, template)
order by n, position;

insert into deadlines (id, proceeding_id, name, due_on, met_at)
select pg_temp.id(17, n), pg_temp.id(15, n), 'Biometría', at::date + 120, case when step > 4 then at + interval '110 days' end
from cases where n % 20 = 0;

insert into documents (id, contact_id, about_contact_id, type_id, step_id, status, version, changed_at)
select pg_temp.id(18, n * 3 + type), contact_id, contact_id, pg_temp.id(12, type), pg_temp.id(16, n * 5 + 1), status,
  case when status <> 'requested' then 1 end, at
from cases, generate_series(1, 3) as type,
  lateral (select case when step > 1 then 'approved' else (array['approved', 'uploaded', 'requested'])[type] end) as drawn (status);
insert into document_versions (document_id, number, uploaded_by, uploaded_at, verdict, expires_on)
select id, 1, pg_temp.id(1, 1), changed_at, nullif(status, 'uploaded'),
  case when status = 'approved' and type_id = pg_temp.id(12, 1) then changed_at::date + 150 + (hashtext(id::text) & 1023) end
from documents where version = 1;
-- Rows only: no page that is timed opens a file.
insert into files (id, storage_key, sha256, size, sniffed_type, name, created_at)
select id, id, '', 400000, 'application/pdf', 'documento.pdf', changed_at from documents where version = 1;
insert into version_files (document_id, version, position, file_id) select id, 1, 0, id from files;

insert into tasks (id, title, title_key, priority, contact_id, due_on, created_by, created_at, done_at)
select pg_temp.id(19, n), title, pg_temp.fold(title), 'normal', contact_id, at::date + 14, adviser, at,
  case when at < now() - interval '20 days' then at + interval '15 days' end
from cases, pg_temp.pick(array['Llamar al cliente', 'Revisar formularios', 'Pedir traducción', 'Enviar cotización'], n, 13) as title;

insert into meetings (id, title, host_id, contact_id, starts_at, ends_at, is_self_booked, created_at, updated_at)
select pg_temp.id(20, n), 'Consulta', adviser, contact_id, at + interval '7 days', at + interval '7 days 30 minutes', false, at, at
from cases where n % 8 = 0;

insert into events (type, actor_id, source, contact_id, data, at)
select 'contact.created', adviser, 'page', id, '{}'::jsonb, at from people
union all
select 'step.started', null, 'page', contact_id, jsonb_build_object('proceedingId', proceeding_id, 'stepId', id), started_at
from steps where status <> 'pending'
order by 6;
