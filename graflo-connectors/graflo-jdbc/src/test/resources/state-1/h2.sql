CREATE CACHED TABLE "PUBLIC"."THEIRS"(
    "ID" BIGINT NOT NULL,
    "AT" BIGINT,
    "V" CHARACTER VARYING(20),
    "PRICE" NUMERIC(8, 2)
);
ALTER TABLE "PUBLIC"."THEIRS" ADD CONSTRAINT "PUBLIC"."CONSTRAINT_9" PRIMARY KEY("ID");
INSERT INTO "PUBLIC"."THEIRS" VALUES
(1, 1, 'a', 1.50),
(2, 2, 'frail', 2.50),
(3, 3, 'a', 3.50),
(4, 3, 'a', 4.50),
(9, 9, 'own', 9.25);
CREATE CACHED TABLE "PUBLIC"."GRAFLO_DATASETS"(
    "ID" CHARACTER VARYING NOT NULL,
    "STATE" CHARACTER VARYING,
    "PENDING" CHARACTER VARYING
);
ALTER TABLE "PUBLIC"."GRAFLO_DATASETS" ADD CONSTRAINT "PUBLIC"."CONSTRAINT_2" PRIMARY KEY("ID");
INSERT INTO "PUBLIC"."GRAFLO_DATASETS" VALUES
('ties', '{"format_version":1,"id":"ties","name":"ties","description":null,"tags":[],"rows":4,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"9e61d6f6-bd4a-3fd3-97e6-c89af6984de1","revision":"b3ebf7fc7da3e338","sources":["files"],"inputs":{},"cursor_column":"at","cursor":"3","ties":"9HdqpEZ4vXgXy8grcsgDJQ==","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:23.712813037Z","name":"ties","written":4}]}', NULL),
('prices', '{"format_version":1,"id":"prices","name":"prices","description":null,"tags":[],"rows":4,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":1,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"357bdfd4-b0a4-3714-b729-b254805f0992","revision":"c78d92df38a2c58d","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:24.056568227Z","name":"prices","written":4}]}', NULL),
('theirs', '{"format_version":1,"id":"theirs","name":"theirs","description":null,"tags":[],"rows":5,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":true,"key_position":0,"sql_type":null,"profile":null},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":null},{"name":"v","type":"TEXT(20)","required":false,"key_position":0,"sql_type":null,"profile":null},{"name":"price","type":"DECIMAL(8,2)","required":false,"key_position":0,"sql_type":null,"profile":null}],"digest":"cc52a432-eab5-303d-ba7c-a9a0abaeaaaf","revision":"a71098c76b088394","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:24.196726577Z","name":"theirs","written":4}]}', NULL),
('waiting', '{"format_version":1,"id":"waiting","name":"waiting","description":null,"tags":[],"rows":3,"quarantined":1,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"at","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"v","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]},{"name":"price","type":"DECIMAL(18,1)","required":false,"key_position":0,"sql_type":null,"profile":[4,1,1]}],"digest":"9a60ad33-7b35-3fb4-8b1b-6f2e16351ed2","revision":"4ab6b192db9473bf","sources":["files"],"inputs":{},"cursor_column":"at","cursor":"3","ties":"9HdqpEZ4vXgXy8grcsgDJQ==","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:24.315292707Z","name":"waiting","written":3}]}', NULL),
('plain', '{"format_version":1,"id":"plain","name":"plain","description":null,"tags":[],"rows":1,"quarantined":0,"columns":[{"name":"id","type":"BIGINT","required":false,"key_position":0,"sql_type":null,"profile":[2,1,0]},{"name":"a_column_whose_name_is_longer_than_the_sixty_three_bytes_that_postgresql_keeps","type":"TEXT","required":false,"key_position":0,"sql_type":null,"profile":[32,0,0]}],"digest":"38b2c473-4739-3d40-a9a0-2397d6c3e8fa","revision":"3d6f999c0473d771","sources":["files"],"inputs":{},"cursor_column":null,"cursor":null,"ties":"","tap_state":null,"tap_version":null,"history":[{"time":"2026-12-31T12:22:31.078093317Z","name":"plain","written":1}]}', NULL);
CREATE CACHED TABLE "PUBLIC"."TIES"(
    "ID" BIGINT,
    "AT" BIGINT,
    "V" CHARACTER VARYING,
    "PRICE" NUMERIC(18, 1)
);
INSERT INTO "PUBLIC"."TIES" VALUES
(1, 1, 'a', 1.5),
(2, 2, 'frail', 2.5),
(3, 3, 'a', 3.5),
(4, 3, 'a', 4.5);
CREATE CACHED TABLE "PUBLIC"."PRICES"(
    "ID" BIGINT NOT NULL,
    "AT" BIGINT,
    "V" CHARACTER VARYING,
    "PRICE" NUMERIC(18, 1)
);
ALTER TABLE "PUBLIC"."PRICES" ADD CONSTRAINT "PUBLIC"."CONSTRAINT_D" PRIMARY KEY("ID");
INSERT INTO "PUBLIC"."PRICES" VALUES
(1, 1, 'a', 1.5),
(2, 2, 'frail', 2.5),
(3, 3, 'a', 3.5),
(4, 3, 'a', 4.5);
CREATE CACHED TABLE "PUBLIC"."WAITING__QUARANTINE"(
    "RECORD" CHARACTER VARYING
);
INSERT INTO "PUBLIC"."WAITING__QUARANTINE" VALUES
('{"id":2,"at":2,"v":"frail","price":2.5}');
CREATE CACHED TABLE "PUBLIC"."WAITING"(
    "ID" BIGINT,
    "AT" BIGINT,
    "V" CHARACTER VARYING,
    "PRICE" NUMERIC(18, 1)
);
INSERT INTO "PUBLIC"."WAITING" VALUES
(1, 1, 'a', 1.5),
(3, 3, 'a', 3.5),
(4, 3, 'a', 4.5);
CREATE CACHED TABLE "PUBLIC"."PLAIN"(
    "ID" BIGINT,
    "A_COLUMN_WHOSE_NAME_IS_LONGER_THAN_THE_SIXTY_THREE_BYTES_THAT_P" CHARACTER VARYING
);
INSERT INTO "PUBLIC"."PLAIN" VALUES
(1, 'x');
