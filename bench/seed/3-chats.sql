-- Every other contact has a chat of ten messages. Of the last two days' chats, half still wait for a reply.

create temporary table talks as
select n, id as contact_id, at, adviser, is_customer, at > now() - interval '2 days' and n % 8 < 4 as is_waiting
from people where n % 2 = 0;

insert into chats (id, kind, contact_id, state, last_seq, last_message_at, last_public_at, last_inbound_at, waiting_since)
select pg_temp.id(30, n), case when is_customer then 'contact' else 'whatsapp' end, contact_id,
  case when at > now() - interval '30 days' then 'open' else 'resolved' end, 10, ended, ended, ended,
  case when is_waiting then ended end
from talks, lateral (select at + interval '10 minutes') as last (ended);

insert into messages (id, chat_id, seq, author_id, direction, internal, body, created_at)
select pg_temp.id(31, n * 10 + seq), pg_temp.id(30, n), seq,
  case when not is_inbound then adviser when is_customer then pg_temp.id(6, n) end,
  case when is_inbound then 'inbound' else 'outbound' end, false,
  (array['Buenos días, quisiera saber cómo va mi trámite.', 'Ya revisamos sus documentos.', 'Muchas gracias.',
    '¿Sirven los extractos de ahorros?', 'Sí, de los últimos tres meses.'])[1 + pg_temp.draw(n * 10 + seq, 14, 5)],
  at + seq * interval '1 minute'
from talks, generate_series(1, 10) as seq, lateral (select seq % 2 = 1 or seq = 10 and is_waiting) as side (is_inbound);

-- Advisers have read all that they see, but for what waits: the longest way to an unread count.
-- The administrator reads only now and then.
insert into chat_reads (chat_id, user_id, last_read_seq)
select pg_temp.id(30, n), reader, case when is_waiting then 9 else 10 end
from talks, lateral (
  select adviser
  union select user_id from group_members where group_id = pg_temp.id(2, 1 + pg_temp.draw(n, 11, 200))
  union select id from users where kind = 'administrator' and n % 20 = 0
) as readers (reader);
