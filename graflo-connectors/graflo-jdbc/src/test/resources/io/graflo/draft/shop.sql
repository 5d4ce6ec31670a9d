CREATE TABLE countries (code VARCHAR(2) PRIMARY KEY, name VARCHAR(40) NOT NULL);
INSERT INTO countries VALUES ('NO', 'Norway'), ('NA', 'Namibia'), ('PE', 'Perú');

CREATE TABLE customers (id INT PRIMARY KEY, email VARCHAR(40) NOT NULL UNIQUE, name VARCHAR(40), country_code VARCHAR(2),
  FOREIGN KEY (country_code) REFERENCES countries (code));
INSERT INTO customers VALUES (1, 'ada@example.org', 'Ada', 'NO'), (2, 'bo@example.org', 'Bo, "B"', 'NA'),
  (3, 'cy@example.org', NULL, NULL), (4, 'di@example.org', 'Ada', 'NO');

CREATE TABLE profiles (customer_id INT PRIMARY KEY, born DATE, FOREIGN KEY (customer_id) REFERENCES customers (id));
INSERT INTO profiles VALUES (1, '1990-02-28'), (3, NULL);

CREATE TABLE employees (id INT PRIMARY KEY, name VARCHAR(40), manager_id INT, FOREIGN KEY (manager_id) REFERENCES employees (id));
INSERT INTO employees VALUES (1, 'Eve', NULL), (2, 'Fay', 1), (3, 'Gus', 1), (4, 'Hal', 4);

CREATE TABLE products (sku VARCHAR(8) PRIMARY KEY, name VARCHAR(40), price NUMERIC(8, 2));
INSERT INTO products VALUES ('007', 'Tea', 4.25), ('A-1', 'Pot', 19.95), ('B-2', 'Cup', NULL);

CREATE TABLE orders (id INT PRIMARY KEY, customer_id INT NOT NULL, billing_customer_id INT, employee_id INT, parcels INT,
  FOREIGN KEY (customer_id) REFERENCES customers (id), FOREIGN KEY (billing_customer_id) REFERENCES customers (id),
  FOREIGN KEY (employee_id) REFERENCES employees (id));
INSERT INTO orders VALUES (1, 2, 1, 3, 1), (2, 2, NULL, NULL, 2), (3, 4, 4, 2, 1);

CREATE TABLE order_lines (order_id INT, line_no INT, product_sku VARCHAR(8), quantity INT, PRIMARY KEY (order_id, line_no),
  FOREIGN KEY (order_id) REFERENCES orders (id), FOREIGN KEY (product_sku) REFERENCES products (sku));
INSERT INTO order_lines VALUES (1, 1, '007', 2), (1, 2, 'A-1', 1), (2, 1, '007', 3), (3, 1, 'B-2', 1), (3, 2, 'B-2', 2);

CREATE TABLE refunds (id INT PRIMARY KEY, order_id INT NOT NULL, line_no INT,
  FOREIGN KEY (order_id, line_no) REFERENCES order_lines (order_id, line_no));
INSERT INTO refunds VALUES (1, 3, 2), (2, 1, NULL), (3, 1, 1);

CREATE TABLE tags (id INT PRIMARY KEY, label VARCHAR(20) NOT NULL UNIQUE);
INSERT INTO tags VALUES (1, 'hot'), (2, 'new');

CREATE TABLE product_tags (product_sku VARCHAR(8), tag_id INT, name VARCHAR(20), PRIMARY KEY (product_sku, tag_id),
  FOREIGN KEY (product_sku) REFERENCES products (sku), FOREIGN KEY (tag_id) REFERENCES tags (id));
INSERT INTO product_tags VALUES ('007', 1, 'by hand'), ('007', 2, NULL), ('A-1', 2, 'by hand');

CREATE TABLE follows (customer_id INT, followed_customer_id INT, since DATE, PRIMARY KEY (customer_id, followed_customer_id),
  FOREIGN KEY (customer_id) REFERENCES customers (id), FOREIGN KEY (followed_customer_id) REFERENCES customers (id));
INSERT INTO follows VALUES (1, 2, '2031-05-01'), (2, 1, '2031-05-02'), (1, 1, NULL), (4, 2, '2031-05-01');

CREATE TABLE picks (order_id INT, line_no INT, employee_id INT, PRIMARY KEY (order_id, line_no, employee_id),
  FOREIGN KEY (order_id, line_no) REFERENCES order_lines (order_id, line_no), FOREIGN KEY (employee_id) REFERENCES employees (id));
INSERT INTO picks VALUES (1, 2, 2), (1, 2, 3), (3, 1, 2), (1, 1, 2);

CREATE TABLE reviews (id INT PRIMARY KEY, customer_id INT, product_sku VARCHAR(8), stars INT,
  FOREIGN KEY (customer_id) REFERENCES customers (id), FOREIGN KEY (product_sku) REFERENCES products (sku));
INSERT INTO reviews VALUES (1, 1, '007', 4), (2, 1, '007', 2), (3, 3, 'B-2', 1);

CREATE TABLE mailings (ref VARCHAR(8) NOT NULL UNIQUE, customer_email VARCHAR(40),
  FOREIGN KEY (customer_email) REFERENCES customers (email));
INSERT INTO mailings VALUES ('M1', 'cy@example.org'), ('M2', 'cy@example.org'), ('M3', NULL), ('M4', 'ada@example.org');

CREATE TABLE visits (customer_id INT, minutes INT, FOREIGN KEY (customer_id) REFERENCES customers (id));
INSERT INTO visits VALUES (1, 5), (1, 5), (2, 7);

CREATE TABLE weights (grams INT, tare INT);
INSERT INTO weights VALUES (10, 1), (10, 2), (20, NULL);

CREATE VIEW norwegians AS SELECT * FROM customers WHERE country_code = 'NO';
