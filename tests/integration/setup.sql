-- The suite gets only the privileges that docs/sql-server.md asks for.
create database topicshift collate $(COLLATION);
create login topicshift with password = '$(PASSWORD)';
go

use topicshift;
create user topicshift for login topicshift;
grant create schema, create table, create view, view definition to topicshift;
grant select on sys.sql_expression_dependencies to topicshift;
go
