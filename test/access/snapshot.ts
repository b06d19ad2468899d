import { db } from "../support/people";

/** Copies every table, and from then on notes which are written, so that only those need copying back. */
export async function takeSnapshot() {
  await db.$client.unsafe(`
    create schema saved;
    create table saved.touched (name text);
    create table saved.catalogue as
      select table_name::text as name, string_agg(quote_ident(column_name), ',') as columns
      from information_schema.columns where table_schema = 'public' and is_generated = 'NEVER' group by 1;

    create function saved.touch() returns trigger language plpgsql as $$
      begin insert into saved.touched values (tg_table_name); return null; end $$;

    create procedure saved.restore(is_whole boolean) language plpgsql as $$ declare listed record; begin
      set local session_replication_role = replica;
      for listed in select * from saved.catalogue where is_whole or name in (table saved.touched) loop
        execute format('delete from %1$I; insert into %1$I (%2$s) overriding system value select %2$s from saved.%1$I', listed.name, listed.columns);
      end loop;
      delete from saved.touched;
    end $$;

    do $$ declare listed record; begin
      for listed in table saved.catalogue loop
        execute format('create table saved.%1$I as table %1$I;
          create trigger touch after insert or update or delete on %1$I execute function saved.touch()', listed.name);
      end loop;
    end $$`);
}

export const restoreSnapshot = ({ isWhole = false } = {}) => db.$client`call saved.restore(${isWhole})`;

export const dropSnapshot = () => db.$client`drop schema if exists saved cascade`;
