CREATE TABLE public._graflo_columns (
    table_name text NOT NULL COLLATE pg_catalog."C",
    column_name text NOT NULL COLLATE pg_catalog."C",
    property text NOT NULL COLLATE pg_catalog."C",
    column_type text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public._graflo_layout (
    version integer NOT NULL
);
CREATE TABLE public._graflo_tables (
    table_name text NOT NULL COLLATE pg_catalog."C",
    graph_type text NOT NULL COLLATE pg_catalog."C",
    keyed_by text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.crate (
    _key text NOT NULL COLLATE pg_catalog."C",
    grams bigint,
    id text
);
CREATE TABLE public.parcel (
    _key text NOT NULL COLLATE pg_catalog."C",
    label text,
    id text
);
CREATE TABLE public.port (
    _key text NOT NULL COLLATE pg_catalog."C",
    code text
);
CREATE TABLE public.remark (
    _key text NOT NULL COLLATE pg_catalog."C",
    text text,
    stars bigint,
    id text
);
CREATE TABLE public.ship (
    _key text NOT NULL COLLATE pg_catalog."C",
    imo text,
    flag text,
    sign text
);
CREATE TABLE public.ship__calls__port (
    _source text NOT NULL COLLATE pg_catalog."C",
    _target text NOT NULL COLLATE pg_catalog."C",
    _key text NOT NULL COLLATE pg_catalog."C",
    fee bigint
);
CREATE TABLE public.ship__sails__port (
    _source text NOT NULL COLLATE pg_catalog."C",
    _target text NOT NULL COLLATE pg_catalog."C",
    _key text NOT NULL COLLATE pg_catalog."C",
    day date
);
INSERT INTO public._graflo_columns VALUES ('ship', 'imo', '"imo"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('ship', 'flag', '"flag"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('ship', 'sign', '"sign"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('port', 'code', '"code"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('crate', 'grams', '"grams"', 'INT');
INSERT INTO public._graflo_columns VALUES ('crate', 'id', '"id"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('parcel', 'label', '"label"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('parcel', 'id', '"id"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('remark', 'text', '"text"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('remark', 'stars', '"stars"', 'INT');
INSERT INTO public._graflo_columns VALUES ('remark', 'id', '"id"', 'STRING');
INSERT INTO public._graflo_columns VALUES ('ship__calls__port', 'fee', '"fee"', 'INT');
INSERT INTO public._graflo_columns VALUES ('ship__sails__port', 'day', '"day"', 'DATE');
INSERT INTO public._graflo_layout VALUES (1);
INSERT INTO public._graflo_tables VALUES ('ship', '"ship"', '{"imo":"ANY"}');
INSERT INTO public._graflo_tables VALUES ('port', '"port"', '{"code":"STRING"}');
INSERT INTO public._graflo_tables VALUES ('crate', '"crate"', '{"id":"ANY"}');
INSERT INTO public._graflo_tables VALUES ('parcel', '"parcel"', '{"id":"ANY"}');
INSERT INTO public._graflo_tables VALUES ('remark', '"remark"', '{"id":"ANY"}');
INSERT INTO public._graflo_tables VALUES ('ship__calls__port', '["ship","calls","port"]', '"all properties"');
INSERT INTO public._graflo_tables VALUES ('ship__sails__port', '["ship","sails","port"]', '"all properties"');
INSERT INTO public.crate VALUES ('{"id":"6571f5ef60e401773f6a257d33d50e82043d938fd15cd6ac4eb381e114922cb4"}', 150, '6571f5ef60e401773f6a257d33d50e82043d938fd15cd6ac4eb381e114922cb4');
INSERT INTO public.parcel VALUES ('{"id":"e7471c5097eee21e6943a6bd008216e3a0e8b1c0733c376d4cac322375cfeb27"}', '7', 'e7471c5097eee21e6943a6bd008216e3a0e8b1c0733c376d4cac322375cfeb27');
INSERT INTO public.port VALUES ('{"code":"OSL"}', 'OSL');
INSERT INTO public.ship VALUES ('{"imo":"1"}', '1', 'NO', 'LA1');
INSERT INTO public.ship VALUES ('{"imo":"2"}', '2', 'SE', 'SE2');
INSERT INTO public.ship__calls__port VALUES ('{"imo":"1"}', '{"code":"OSL"}', '{"fee":10}', 10);
INSERT INTO public.ship__calls__port VALUES ('{"imo":"2"}', '{"code":"OSL"}', '{"fee":20}', 20);
INSERT INTO public.ship__sails__port VALUES ('{"imo":"1"}', '{"code":"OSL"}', '{"day":"2031-05-01"}', '2031-05-01');
INSERT INTO public.ship__sails__port VALUES ('{"imo":"1"}', '{"code":"OSL"}', '{"day":"2031-05-02"}', '2031-05-02');
ALTER TABLE ONLY public._graflo_columns
    ADD CONSTRAINT _graflo_columns_pkey PRIMARY KEY (table_name, column_name);
ALTER TABLE ONLY public._graflo_tables
    ADD CONSTRAINT _graflo_tables_pkey PRIMARY KEY (table_name);
ALTER TABLE ONLY public.crate
    ADD CONSTRAINT crate_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public.parcel
    ADD CONSTRAINT parcel_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public.port
    ADD CONSTRAINT port_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public.remark
    ADD CONSTRAINT remark_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public.ship__calls__port
    ADD CONSTRAINT ship__calls__port_pkey PRIMARY KEY (_source, _target, _key);
ALTER TABLE ONLY public.ship__sails__port
    ADD CONSTRAINT ship__sails__port_pkey PRIMARY KEY (_source, _target, _key);
ALTER TABLE ONLY public.ship
    ADD CONSTRAINT ship_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._graflo_columns
    ADD CONSTRAINT _graflo_columns_table_name_fkey FOREIGN KEY (table_name) REFERENCES public._graflo_tables(table_name) ON DELETE CASCADE;
ALTER TABLE ONLY public.ship__calls__port
    ADD CONSTRAINT ship__calls__port__source_fkey FOREIGN KEY (_source) REFERENCES public.ship(_key);
ALTER TABLE ONLY public.ship__calls__port
    ADD CONSTRAINT ship__calls__port__target_fkey FOREIGN KEY (_target) REFERENCES public.port(_key);
ALTER TABLE ONLY public.ship__sails__port
    ADD CONSTRAINT ship__sails__port__source_fkey FOREIGN KEY (_source) REFERENCES public.ship(_key);
ALTER TABLE ONLY public.ship__sails__port
    ADD CONSTRAINT ship__sails__port__target_fkey FOREIGN KEY (_target) REFERENCES public.port(_key);
