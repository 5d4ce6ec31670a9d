package io.graflo.bench.local;

import com.bazaarvoice.jolt.Chainr;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.schibsted.spt.data.jslt.Expression;
import com.schibsted.spt.data.jslt.Parser;
import io.graflo.bench.Facts;
import io.graflo.bench.Json;
import io.graflo.bench.Workload;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Resource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The four ways to cast one workload. */
record Contenders(Resource generated, BiConsumer<Map<String, ?>, GraphSink> byHand, Expression jslt, Chainr jolt) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    static Contenders of(Workload workload) throws IOException {
        return new Contenders(
                workload.resource(),
                new ByHand().of(workload),
                Parser.compileString(Texts.of(workload.id() + ".jslt")),
                Chainr.fromSpec(Json.parse(Texts.of(workload.id() + ".jolt.json"))));
    }

    static JsonNode tree(Map<String, ?> record) {
        return MAPPER.valueToTree(record);
    }

    /** Stops the benchmark unless all four give the same graph, and returns that. */
    Facts requireSameResults(List<? extends Map<String, ?>> records) {
        Facts ours = new Facts();
        Facts hand = new Facts();
        Facts fromJslt = new Facts();
        Facts fromJolt = new Facts();
        for (Map<String, ?> record : records) {
            generated.cast(record, ours);
            byHand.accept(record, hand);
            fromJslt.addAll(MAPPER.convertValue(jslt.apply(tree(record)), Object.class));
            fromJolt.addAll(jolt.transform(record));
        }
        ours.requireSame("the hand-written code", hand);
        ours.requireSame("JSLT", fromJslt);
        ours.requireSame("Jolt", fromJolt);
        return ours;
    }
}
