CREATE TEMP TABLE rows AS
  SELECT Symbol AS symbol, Date || 'T12:00:00Z' AS observed_at, round(Open, 3) AS Open, round(Close, 3) AS Close, Volume
  FROM read_csv('${input}', header = true, auto_detect = false, columns = {
    Date: 'VARCHAR', Symbol: 'VARCHAR', Open: 'DOUBLE', High: 'VARCHAR', Low: 'VARCHAR', Close: 'DOUBLE', Volume: 'DOUBLE',
    Dividends: 'VARCHAR', Splits: 'VARCHAR', Exchange: 'VARCHAR', Currency: 'VARCHAR'});
CREATE TEMP VIEW metrics AS
  FROM (UNPIVOT rows ON Open, Close, Volume INTO NAME name VALUE value) WHERE value > 0;
COPY (SELECT symbol FROM rows
merge: GROUP BY ALL
) TO '${out}/ticker.jsonl' (FORMAT json);
COPY (SELECT name, value FROM metrics
merge: GROUP BY ALL
) TO '${out}/metric.jsonl' (FORMAT json);
COPY (SELECT symbol AS source_symbol, name AS target_name, value AS target_value, observed_at FROM metrics
merge: GROUP BY ALL
) TO '${out}/edge.jsonl' (FORMAT json);
