-- What Babelfish 4.4 lacks on the server. Run this once, with psql, as a superuser.

-- SQL Server's binary collations know the case of every letter, and one of them holds UTF-8.
update pg_collation set collctype = 'C.UTF-8' where collname = 'bbf_unicode_bin2';
create collation if not exists sys.latin1_general_100_bin2_utf8 (lc_collate = 'C', lc_ctype = 'C.UTF-8');

-- The adapter looks here for the views that it must drop first.
alter extension babelfishpg_tsql drop view sys.sql_expression_dependencies;
drop view sys.sql_expression_dependencies;
create view sys.sql_expression_dependencies as
select distinct
    rule.ev_class::int as referencing_id,
    sys.db_name() as referenced_database_name,
    sys.schema_name(referenced.relnamespace) as referenced_schema_name,
    referenced.relname::text as referenced_entity_name
from pg_depend
inner join pg_rewrite as rule on pg_depend.objid = rule.oid
inner join pg_class as referenced on pg_depend.refobjid = referenced.oid
where rule.ev_class <> referenced.oid;
grant select on sys.sql_expression_dependencies to public;

-- An error row makes the adapter run a query to learn its columns.
create or replace function sys.dm_exec_describe_first_result_set(sys.nvarchar, sys.nvarchar, int)
returns table (
    is_hidden int, name text, system_type_name text, error_number int, error_message text,
    column_ordinal int
)
language sql as $$ select 0, null, null, 1, 'not in Babelfish', 1 $$;

-- NCHAR(0) is null here, and would make a whole REPLACE null. No text here can hold that character.
create or replace function sys.nchar(x integer) returns sys.nvarchar language sql immutable strict
as $$ select (case when x = 0 then '' else pg_catalog.chr(x) end)::sys.nvarchar $$;

-- SQL Server rounds a float to a float. Babelfish makes it a decimal.
create or replace function sys.round(number float8, length integer) returns float8
language sql immutable strict as $$ select pg_catalog.round(pg_catalog."numeric"(number), length) $$;

-- Babelfish wraps these in slow procedures. Under a binary collation they give the same results.
create or replace function sys.lower(sys.nvarchar) returns sys.nvarchar
language internal immutable strict as 'lower';
create or replace function sys.replace(
    input_string sys.nvarchar, pattern sys.nvarchar, replacement sys.nvarchar
) returns sys.nvarchar language internal immutable strict as 'replace_text';
create or replace function sys.trim(string sys.nvarchar) returns sys.nvarchar
language internal immutable strict as 'btrim1';
create or replace function sys.left(string sys.nvarchar, i integer) returns sys.nvarchar
language sql immutable as $$ select pg_catalog.substr(string, 1, i) $$;

-- Babelfish's own mangles every character outside ASCII, and gives null for an empty text.
create or replace function sys.string_escape(str sys.nvarchar, type text) returns sys.nvarchar
language sql immutable strict
as $$ select pg_catalog.left(pg_catalog.substr(to_json(str::text)::text, 2), -1) $$;

-- SQL Server's OPENJSON undoes a string's escapes, and Babelfish's leaves them in.
create or replace function sys.openjson_simple(json_string text, path text default '$')
returns table (key sys.nvarchar, value sys.nvarchar, type integer) language sql as $$
    select place - 1, piece, 1
    from json_array_elements_text(json_string::json) with ordinality as pieces (piece, place)
$$;
