CREATE TEMP TABLE rows AS
  SELECT split_part(userUrl, '/', -1) AS user_id, countryCode AS country_code,
    CASE WHEN starts_with(itemCode, 'sku-') THEN itemCode[5:] ELSE itemCode END AS sku,
    priceCents::BIGINT AS price_cents, itemCount::BIGINT AS item_count, eventType AS relation, occurredAt AS occurred_at
  FROM read_json('${input}', format = 'newline_delimited', columns = {
    eventType: 'VARCHAR', occurredAt: 'VARCHAR', userUrl: 'VARCHAR', countryCode: 'VARCHAR', itemCode: 'VARCHAR',
    itemCount: 'VARCHAR', priceCents: 'VARCHAR'});
keep: COPY (SELECT user_id, country_code FROM rows) TO '${out}/user.jsonl' (FORMAT json);
keep: COPY (SELECT sku, price_cents FROM rows) TO '${out}/item.jsonl' (FORMAT json);
merge: COPY (SELECT user_id, arg_max(country_code, rowid) AS country_code FROM rows GROUP BY user_id)
merge:   TO '${out}/user.jsonl' (FORMAT json);
merge: COPY (SELECT sku, arg_max(price_cents, rowid) AS price_cents FROM rows GROUP BY sku) TO '${out}/item.jsonl' (FORMAT json);
COPY (SELECT user_id AS source_user_id, sku AS target_sku, relation, occurred_at, item_count FROM rows
merge: GROUP BY ALL
) TO '${out}/edge.jsonl' (FORMAT json);
