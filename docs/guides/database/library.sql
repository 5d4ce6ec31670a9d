CREATE TABLE author (id INT PRIMARY KEY, name VARCHAR(80), mentor_id INT REFERENCES author);
CREATE TABLE book (id INT PRIMARY KEY, isbn CHAR(13) UNIQUE, title VARCHAR(200));
CREATE TABLE wrote (author_id INT REFERENCES author, book_id INT REFERENCES book, share NUMERIC(3, 2),
                    PRIMARY KEY (author_id, book_id));
CREATE TABLE loan (isbn CHAR(13) REFERENCES book (isbn), due DATE);

INSERT INTO author VALUES (1, 'Ada', NULL), (2, 'Bo', 1);
INSERT INTO book VALUES (10, '9780000000019', 'Tides');
INSERT INTO wrote VALUES (1, 10, 0.75), (2, 10, 0.25);
INSERT INTO loan VALUES ('9780000000019', '2031-05-01'), ('9780000000019', '2031-06-01');
