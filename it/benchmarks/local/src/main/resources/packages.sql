CREATE TEMP TABLE rows AS
  FROM read_json('${input}', format = 'array', columns = {
    name: 'VARCHAR', version: 'VARCHAR', maintainer: 'STRUCT(name VARCHAR, email VARCHAR)',
    dependencies: 'MAP(VARCHAR, STRUCT(name VARCHAR)[])'});
CREATE TEMP TABLE links AS
  SELECT source_name, replace(relation, '-', '_') AS relation, item.name AS target_name
  FROM (SELECT source_name, entry.key AS relation, unnest(entry.value) AS item
        FROM (SELECT name AS source_name, unnest(map_entries(dependencies)) AS entry FROM rows))
  WHERE item.name IS NOT NULL;
CREATE TEMP VIEW packages AS SELECT name, version, rowid AS position FROM rows UNION ALL SELECT target_name, NULL, 0 FROM links;
keep: COPY (SELECT name, version FROM packages) TO '${out}/package.jsonl' (FORMAT json);
keep: COPY (SELECT maintainer.name, maintainer.email FROM rows) TO '${out}/maintainer.jsonl' (FORMAT json);
merge: COPY (SELECT name, arg_max(version, position) AS version FROM packages GROUP BY name) TO '${out}/package.jsonl' (FORMAT json);
merge: COPY (SELECT arg_max(maintainer.name, rowid) AS name, maintainer.email FROM rows GROUP BY maintainer.email)
merge:   TO '${out}/maintainer.jsonl' (FORMAT json);
COPY (SELECT maintainer.email AS source_email, name AS target_name FROM rows
merge: GROUP BY ALL
) TO '${out}/edge.1.jsonl' (FORMAT json);
COPY (SELECT source_name, relation, target_name FROM links
merge: GROUP BY ALL
) TO '${out}/edge.2.jsonl' (FORMAT json);
