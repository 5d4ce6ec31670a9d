CREATE TABLE parts (
  code CHAR(6) PRIMARY KEY,
  name VARCHAR(40) NOT NULL,
  stock SMALLINT NOT NULL,
  price NUMERIC(8, 2),
  cost NUMERIC(8, 2),
  retired DATE
);
INSERT INTO parts VALUES ('000417', 'Hinge', 120, 3.50, 1.10, NULL), ('000932', 'Latch', 0, 12.00, 7.25, NULL);
