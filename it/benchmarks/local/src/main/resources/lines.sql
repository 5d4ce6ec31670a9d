COPY (
  SELECT unnest(lines, recursive := true), id AS order_id, updated_at
  FROM read_json('${input}', format = 'newline_delimited', sample_size = -1)
) TO '${out}/table.parquet' (FORMAT parquet, COMPRESSION snappy);
