COPY (
  SELECT id, status, updated_at, total, paid,
    customer.id AS customer__id, customer.name AS customer__name, customer.email AS customer__email,
    customer.address.city AS customer__address__city, customer.address.zip AS customer__address__zip,
    to_json(lines) AS lines
  FROM read_json('${input}', format = 'newline_delimited', sample_size = -1)
) TO '${out}/table.parquet' (FORMAT parquet, COMPRESSION snappy);
