CREATE TABLE public.graflo_datasets (
    id text NOT NULL,
    state text,
    pending text
);
CREATE TABLE public.plain (
    id bigint,
    a_column_whose_name_is_longer_than_the_sixty_three_bytes_that_p text
);
CREATE TABLE public.prices (
    id bigint NOT NULL,
    at bigint,
    v text,
    price numeric(18,1)
);
CREATE TABLE public.theirs (
    id bigint NOT NULL,
    at bigint,
    v character varying(20),
    price numeric(8,2)
);
CREATE TABLE public.ties (
    id bigint,
    at bigint,
    v text,
    price numeric(18,1)
);
CREATE TABLE public.waiting (
    id bigint,
    at bigint,
    v text,
    price numeric(18,1)
);
CREATE TABLE public.waiting__quarantine (
    record text
);
INSERT INTO public.graflo_datasets VALUES ('ties', '{"format_version":1,"id":"ties","name":"ties","description":null,"tags":[],"rows":4,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"9e61d6f6-bd4a-3fd3-97e6-c89af6984de1","revision":"cf0522cb4dd27e0","sources":["files"],"inputs":{},"cursor_column":"at","cursor":"3","ties":"9HdqpEZ4vXgXy8grcsgDJQ==","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:21.102782787Z","name":"ties","written":4}]}', NULL);
INSERT INTO public.graflo_datasets VALUES ('prices', '{"format_version":1,"id":"prices","name":"prices","description":null,"tags":[],"rows":4,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":1,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"357bdfd4-b0a4-3714-b729-b254805f0992","revision":"832958a38bbbfff1","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:21.402453077Z","name":"prices","written":4}]}', NULL);
INSERT INTO public.graflo_datasets VALUES ('theirs', '{"format_version":1,"id":"theirs","name":"theirs","description":null,"tags":[],"rows":5,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":true,"key_position":0,"sql_type":null,"profile":null},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":null},{"name":"v","type":"TEXT(20)","required":false,"key_position":0,"sql_type":null,"profile":null},{"name":"price","type":"DECIMAL(8,2)","required":false,"key_position":0,"sql_type":null,"profile":null}],"digest":"cc52a432-eab5-303d-ba7c-a9a0abaeaaaf","revision":"cae38e0083fe4c1","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:21.523416287Z","name":"theirs","written":4}]}', NULL);
INSERT INTO public.graflo_datasets VALUES ('waiting', '{"format_version":1,"id":"waiting","name":"waiting","description":null,"tags":[],"rows":3,"quarantined":1,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"9a60ad33-7b35-3fb4-8b1b-6f2e16351ed2","revision":"959fad8f78495467","sources":["files"],"inputs":{},"cursor_column":"at","cursor":"3","ties":"9HdqpEZ4vXgXy8grcsgDJQ==","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:21.636749417Z","name":"waiting","written":3}]}', NULL);
INSERT INTO public.graflo_datasets VALUES ('plain', '{"format_version":1,"id":"plain","name":"plain","description":null,"tags":[],"rows":1,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"a_column_whose_name_is_longer_than_the_sixty_three_bytes_that_postgresql_keeps","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]}],"digest":"38b2c473-4739-3d40-a9a0-2397d6c3e8fa","revision":"b76f701ab8f4165c","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:28.650576357Z","name":"plain","written":1}]}', NULL);
INSERT INTO public.plain VALUES (1, 'x');
INSERT INTO public.prices VALUES (1, 1, 'a', 1.5);
INSERT INTO public.prices VALUES (2, 2, 'frail', 2.5);
INSERT INTO public.prices VALUES (3, 3, 'a', 3.5);
INSERT INTO public.prices VALUES (4, 3, 'a', 4.5);
INSERT INTO public.theirs VALUES (9, 9, 'own', 9.25);
INSERT INTO public.theirs VALUES (1, 1, 'a', 1.50);
INSERT INTO public.theirs VALUES (2, 2, 'frail', 2.50);
INSERT INTO public.theirs VALUES (3, 3, 'a', 3.50);
INSERT INTO public.theirs VALUES (4, 3, 'a', 4.50);
INSERT INTO public.ties VALUES (1, 1, 'a', 1.5);
INSERT INTO public.ties VALUES (2, 2, 'frail', 2.5);
INSERT INTO public.ties VALUES (3, 3, 'a', 3.5);
INSERT INTO public.ties VALUES (4, 3, 'a', 4.5);
INSERT INTO public.waiting VALUES (1, 1, 'a', 1.5);
INSERT INTO public.waiting VALUES (3, 3, 'a', 3.5);
INSERT INTO public.waiting VALUES (4, 3, 'a', 4.5);
INSERT INTO public.waiting__quarantine VALUES ('{"id":2,"at":2,"v":"frail","price":2.5}');
ALTER TABLE ONLY public.graflo_datasets
    ADD CONSTRAINT graflo_datasets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.prices
    ADD CONSTRAINT prices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.theirs
    ADD CONSTRAINT theirs_pkey PRIMARY KEY (id);
