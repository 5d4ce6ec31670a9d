package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.json.JsonBuffer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

class DirectoryTest extends Workspace {
    @Test
    void hasTheLayoutThatPythonReads() throws Exception {
        save("o.csv", orders(1));

        shop("orders=o.csv").is(Cli.OK);

        assertThat(files().keySet())
                .containsExactly(
                        "",
                        "INDEX.json",
                        "KEYS.json",
                        "edges",
                        "edges/customer__placed__order.000.jsonl.gz",
                        "keys",
                        "keys/edges",
                        "keys/edges/customer__placed__order.000.keys",
                        "keys/vertices",
                        "keys/vertices/customer.000.keys",
                        "keys/vertices/order.000.keys",
                        "schema.yaml",
                        "vertices",
                        "vertices/customer.000.jsonl.gz",
                        "vertices/order.000.jsonl.gz");
        assertThat(lines("order")).isEqualTo(json("{'number':'o0','total':'1.50','placed':'2031-05-01'}"));
        assertThat(index())
                .containsEntry("order", Map.of("chunks", List.of("vertices/order.000.jsonl.gz"), "record_count", 1L));
        byte[] hash =
                MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(folder.resolve("graph/schema.yaml")));
        assertThat(parse(text("graph/INDEX.json")))
                .containsOnlyKeys("graflo_version", "created_at", "schema_hash", "vertices", "edges")
                .containsEntry("schema_hash", HexFormat.of().formatHex(hash));
        assertThat(new Yaml().<Object>load(text("graph/schema.yaml"))).isEqualTo(new Yaml().load("""
                metadata: {name: shop, version: 1.2.0, description: 'Who bought what: "all" of it'}
                core_schema:
                  vertex_config:
                    vertices:
                      - name: customer
                        identity: [id]
                        properties: [{name: id, type: INT}, {name: name, type: STRING}, {name: email, type: STRING}]
                        secondary_identities: [{name: by_email, fields: [email]}]
                      - name: order
                        identity: [number]
                        properties: [{name: number, type: STRING}, {name: total, type: STRING}, {name: placed, type: STRING}]
                        filters: [{field: total, foo: __ge__, value: 0}]
                  edge_config:
                    edges:
                      - source: customer
                        target: order
                        relation: placed
                        identities: [[source, target, channel]]
                        properties: [{name: channel}, {name: note}]
                      - {source: customer, target: order, relation: reviewed}
                      - {source: customer, target: order, relation: returned}
                """));
    }

    @Test
    void awkwardNamesAndValuesSurviveAndStayListed() throws IOException {
        List<String> relations = List.of(
                "../up", "no", "a__b", "Likes", "likes", "\"q\" `b` \\ \n\u0085😀", "x".repeat(300), "x".repeat(301));
        String value = "\"\\\u0000\u2028😀\ud800";
        save(
                "t.jsonl",
                relations.stream()
                        .map(how -> JsonBuffer.text(Map.of("a", value, "b", 1L, "tag", "t", "how", how, "weight", 1L))
                                + "\n")
                        .collect(Collectors.joining()));
        saveJson("other.jsonl", "{'a':2,'b':null}");

        assertThat(loose("tags=t.jsonl").is(Cli.OK).out()).doesNotContain("\u0085");
        loose("things=other.jsonl").is(Cli.OK);

        assertThat(parse(lines("thing").get(0))).containsEntry("a", value);
        String name = "[\"thing\",\"it's a `tag`/\\u00e9\",\"../up\"]";
        assertThat(chunks(name)).containsExactly("edges/" + stem(name) + ".000.jsonl.gz");
        assertThat(chunks("it's a `tag`/é")).containsExactly("vertices/" + stem("it's a `tag`/é") + ".000.jsonl.gz");
        assertThat(graph()).hasSize(relations.size() + 2);
        Map<String, Map<String, Map<String, List<Map<String, Object>>>>> schema =
                new Yaml().load(text("graph/schema.yaml"));
        assertThat(schema.get("core_schema").get("edge_config").get("edges"))
                .extracting(edge -> edge.get("relation"))
                .containsAll(relations);
    }

    private static String stem(String name) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(name.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void mergesIntoWhatPythonWrote() throws IOException {
        saveJson(
                "graph/INDEX.json",
                "{'graflo_version': '1.10.5', 'schema_hash': 'x', 'edges': {},",
                "'vertices': {'customer': {'chunks': ['vertices/customer.000.jsonl.gz'], 'record_count': 2}}}");
        save(
                "graph/vertices/customer.000.jsonl.gz",
                gzip("{\"name\": \"Zo\\u00eb\", \"id\": \"1\", \"age\": 3}\n{\"id\": 1, \"name\": null}\n"));
        save("c.csv", "id,email\n1,z\n");

        shop("customers=c.csv").is(Cli.OK);

        assertThat(lines("customer")).isEqualTo(json("{'id':1,'name':'Zoë','age':3,'email':'z'}"));
    }

    @Test
    void refusesADirectoryThatItCouldHarm() throws IOException {
        save("c.csv", "id,a,b\n1,1,1\n");
        shop("customers=c.csv").is(Cli.OK);
        String index = text("graph/INDEX.json");
        String keys = text("graph/KEYS.json");

        assertThat(loose("things=c.csv").is(Cli.STOPPED).err())
                .contains("'customer', which the manifest does not have");
        assertRefused("INDEX.json", index.replace("format.2", "format.3"), "has format 3");
        assertRefused("INDEX.json", index.replace("vertices/", "vertices/../../"), "is not the path of a chunk");
        assertRefused("INDEX.json", index.substring(0, 60), "INDEX.json is damaged");
        save("graph/INDEX.json", index);
        assertRefused("KEYS.json", keys.replace("INT", "STRING"), "is stored with the identity [id STRING]");
        assertRefused("KEYS.json", keys.substring(0, 30), "KEYS.json is damaged");
        save("graph/KEYS.json", keys);
        assertRefused("vertices/customer.000.jsonl.gz", "junk", "is damaged");
        Files.delete(folder.resolve("graph/INDEX.json"));
        assertRefused("schema.yaml", "mine", "no graph directory");
    }

    private void assertRefused(String file, String content, String message) throws IOException {
        save("graph/" + file, content);
        Map<String, UUID> before = files();

        assertThat(shop("customers=c.csv").is(Cli.STOPPED).err()).contains(message);
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void nextRunUndoesACommitThatWasCutShort() throws IOException {
        save("c.csv", "id\n1\n");
        shop("customers=c.csv").is(Cli.OK);
        save("graph/vertices/mine.000.jsonl", "a user's file");
        Map<String, UUID> before = files();
        save("graph/vertices/customer.001.jsonl.gz", gzip("{\"id\":2}\n"));
        save(
                "graph/.graflo-staging/journal",
                "vertices/customer.001.jsonl.gz\nvertices/customer.000.jsonl.gz\nschema.yaml\n");

        shop("customers=c.csv").is(Cli.OK);

        assertThat(files()).isEqualTo(before);
    }
}
