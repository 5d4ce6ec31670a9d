package io.graflo.codegen.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.ManifestCompiler;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.testing.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The report shows paths, constants, computed lists and what rejects a record. */
class PathsReportTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: g}
              graph:
                vertex_config:
                  vertices:
                    - {name: user, properties: [login, origin], identity: [login]}
                    - {name: tag, properties: [word, post], identity: [word]}
                    - {name: site, hash_identity_properties: [host]}
                edge_config:
                  edges: [{source: site, target: tag}]
            resources:
              - name: posts
                pipeline:
                  - set: {origin: forum}
                  - call: {module: graflo.text, foo: split, input: tags, spread: false}
                  - {vertex: user, from: {login: "authors[0].login"}}
                  - {key: tags, pipeline: [{vertex: tag, from: {post: ../id}}]}
                  - {key: sites, pipeline: [{vertex: site}]}
            """;

    @Test
    void eachPropertySaysWhereItComesFrom() {
        String page = ManifestCompiler.report(List.of(new SourceFile("g.yaml", MANIFEST)), new Project().options())
                .sources()
                .get(0)
                .content();
        assertThat(page.replaceAll("<[^>]*>", "").replace("&quot;", "\""))
                .contains(
                        "authors[0].login",
                        "origin set to \"forum\"",
                        "tags.word or bare item",
                        "postid",
                        "(only if it is a digest)",
                        "a record with several of both");
    }
}
