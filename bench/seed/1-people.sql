-- Five years of a firm with `size()` contacts. Contact 1 is the oldest, and every fourth is a customer.
-- Each choice is a hash of the row's number, so two runs make the same firm.

create function pg_temp.size() returns int language sql stable as $$ select current_setting('bench.size')::int $$;

-- Ids rise with the row's number, as the product's own rise with time.
create function pg_temp.id(kind int, n bigint) returns uuid language sql immutable as $$
  select (lpad(to_hex(n), 12, '0') || '7000' || '8000' || lpad(to_hex(kind), 12, '0'))::uuid $$;

create function pg_temp.draw(n bigint, salt int, below int) returns int language sql immutable as $$
  select ((hashint8extended(n, salt) & 2147483647) % below)::int $$;

-- The first names of a list are far commoner than its last.
create function pg_temp.pick(names text[], n bigint, salt int) returns text language sql immutable as $$
  select names[1 + floor(cardinality(names) * (pg_temp.draw(n, salt, 1000000) / 1e6::float) ^ 2.5)::int] $$;

create function pg_temp.fold(words text) returns text language sql immutable as $$
  select translate(lower(words), 'áéíóúñ', 'aeioun') $$;

create function pg_temp.added_at(n bigint) returns timestamptz language sql stable as $$
  select now() - interval '1826 days' * (1 - n::float / pg_temp.size()) - interval '1 hour' $$;

create function pg_temp.adviser_of(n bigint) returns uuid language sql immutable as $$
  select pg_temp.id(1, 1 + pg_temp.draw(n, 1, 200)) $$;

-- Each of 200 advisers is assigned 0.5% of the contacts, and their group is shared another 0.5%.
insert into users (id, kind, email, first_name, last_name, password_hash, administrator_id, created_at)
select pg_temp.id(1, n), 'staff',
  case n when 1 then 'adviser' when 201 then 'supervisor' when 202 then 'newcomer' else 'adviser' || n end || '@example.test',
  'Asesora', n, owner.password_hash, owner.id, pg_temp.added_at(0)
from generate_series(1, 202) as n, users as owner;

insert into groups select pg_temp.id(2, n), 'Sede ' || n from generate_series(1, 100) as n;
insert into group_members select pg_temp.id(2, 1 + (n - 1) % 100), pg_temp.id(1, n) from generate_series(1, 200) as n;
insert into user_roles select users.id, roles.id from users, roles where kind = 'staff' and ready = 'adviser';
insert into roles (id, name) values (pg_temp.id(3, 1), 'Supervisión');
insert into role_authorities values (pg_temp.id(3, 1), 'customers:all');
insert into user_roles values (pg_temp.id(1, 201), pg_temp.id(3, 1));

create temporary table people as
with lists as materialized (
  select string_to_array(current_setting('bench.given'), ' ') as given, string_to_array(current_setting('bench.family'), ' ') as family
)
select n, pg_temp.id(4, n) as id, n % 4 = 0 as is_customer, pg_temp.added_at(n) as at, pg_temp.adviser_of(n) as adviser,
  pg_temp.pick(given, n, 2) || case when pg_temp.draw(n, 3, 2) = 0 then ' ' || pg_temp.pick(given, n, 4) else '' end as first_name,
  pg_temp.pick(family, n, 5) || ' ' || pg_temp.pick(family, n, 6) as last_name,
  pg_temp.fold(pg_temp.pick(given, n, 2) || '.' || pg_temp.pick(family, n, 5)) || n || '@example.test' as email,
  '31' || lpad((n::bigint * 7368787 % 100000000)::text, 8, '0') as phone,
  (1000000000 + n::bigint * 2750159 % 100000000)::text as document
from generate_series(1, pg_temp.size()) as n, lists;

insert into contacts (id, type, first_name, last_name, name_key, birth_date, gender, city, language, assigned_to,
  source_id, stage_id, stage_since, converted_at, created_at, updated_at, archived_at)
select id, case when is_customer then 'customer' else 'lead' end, first_name, last_name,
  pg_temp.fold(first_name || ' ' || last_name), date '1960-01-01' + pg_temp.draw(n, 7, 16000),
  (array['female', 'male'])[1 + n % 2], pg_temp.pick(array['Bogotá', 'Medellín', 'Cali', 'Barranquilla', 'Pereira'], n, 8),
  'es', adviser, sources[1 + pg_temp.draw(n, 9, cardinality(sources))],
  case when not is_customer and stage > 0 then stages[1 + stage] end, case when not is_customer and stage > 0 then at end,
  case when is_customer then at end, at, at, case when n % 50 = 1 then at end
from people,
  (select array_agg(id) from lead_sources) as sources (sources),
  (select array_agg(id order by position) from lead_stages) as stages (stages),
  lateral (select pg_temp.draw(n, 10, cardinality(stages))) as drawn (stage);

insert into contact_shares select id, pg_temp.id(2, 1 + pg_temp.draw(n, 11, 200)) from people where pg_temp.draw(n, 11, 200) < 100;
insert into contact_tags
select id, pg_temp.pick(array['feria', 'referido', 'urgente', 'estudios', 'familia'], n, 12) from people where n % 5 = 0;

insert into identities (id, contact_id, kind, value, document_kind, match_key, is_primary)
select pg_temp.id(5, n * 3 + place), id, kind, value, document_kind, kind || ':' || ltrim(value, '+'), true
from people, lateral (values (0, 'email', email, null), (1, 'phone', '+57' || phone, null), (2, 'document', document, 'cc'))
  as held (place, kind, value, document_kind)
where kind <> 'document' or is_customer;

insert into search_tokens (token, contact_id, name_key)
select token, id, name_key
from people, pg_temp.fold(first_name || ' ' || last_name) as name_key,
  lateral (select distinct unnest(string_to_array(name_key, ' ') || array[email, phone, '57' || phone])
    union all select document where is_customer) as tokens (token);

insert into users (id, kind, email, first_name, last_name, contact_id, created_at)
select pg_temp.id(6, n), 'portal', email, first_name, last_name, id, at from people where is_customer;

insert into visits select pg_temp.id(7, n), id, at from people where is_customer;
insert into page_views (day, page, visitor_key, contact_id, is_returning, language, views)
select at, case when is_customer then '/app' else '/contact-form' end, to_hex(n),
  case when is_customer then id end, case when is_customer then n % 3 = 0 end, 'es', 1 + n % 3
from people where n % 2 = 0;
