package io.graflo.codegen.random;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the manifest, the compiler gives diagnostics or code that compiles with no warning and runs. */
class AnyManifestTest {
    private static final Pattern RANDOM_ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    @ParameterizedTest
    @MethodSource("io.graflo.codegen.random.Dice#seeds")
    void aManifestIsRefusedOrRunsTheSameOnMapsAndOnProjectedRows(long seed) {
        Dice dice = new Dice(seed);
        Map<String, RandomManifest> makers = new LinkedHashMap<>();
        Map<String, String> texts = new LinkedHashMap<>();
        Project all = new Project();
        for (int i = 0; i < 400; i++) {
            makers.put("m" + i, new RandomManifest(dice));
            texts.put("m" + i, makers.get("m" + i).manifest());
        }
        texts.forEach(all::manifest);
        all.generate().diagnostics().stream()
                .filter(Diagnostic::isError)
                .forEach(error -> texts.remove(error.span().file().stem()));
        assertThat(texts).hasSizeGreaterThan(14);
        texts.keySet().retainAll(texts.keySet().stream().limit(20).toList());
        assertThat(texts.keySet()).anyMatch(name -> makers.get(name).descendsIntoComputedList);
        assertThat(String.join("", texts.values())).contains("map.", "$.", "[0]", "../");
        Project valid = new Project();
        texts.forEach(valid::manifest);
        Built built = valid.build();
        texts.forEach((name, text) -> {
            Resource resource = built.manifest(name).resources().get(0);
            for (int i = 0; i < 30; i++) {
                Map<String, Object> record = makers.get(name).record(0);
                assertThat(outcome(resource, projectedRow(resource.input(), record)))
                        .as("%s%s", text, record)
                        .isEqualTo(outcome(resource, record));
            }
        });
    }

    private static String outcome(Resource resource, Map<String, ?> record) {
        try {
            return RANDOM_ID.matcher(Output.of(resource, record).toString()).replaceAll("<uuid>");
        } catch (RecordRejectedException rejection) {
            return rejection.getMessage();
        }
    }

    /** The record as a reader gives it: by position, and without what the resource says it does not read. */
    private static Map<String, ?> projectedRow(Input input, Map<String, Object> record) {
        Object[] values = record.entrySet().stream()
                .map(field -> input.read(field.getKey()) == null
                        ? null
                        : project(field.getValue(), input.read(field.getKey())))
                .toArray();
        return input.bind(List.copyOf(record.keySet())).row(values);
    }

    private static Object project(Object value, Projection projection) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> project(item, projection)).toList();
        } else if (!(value instanceof Map<?, ?>)) {
            return value;
        }
        Map<String, Object> kept = new LinkedHashMap<>();
        Dice.asMap(value).forEach((key, inner) -> {
            if (projection.get(key) != null) {
                kept.put(key, project(inner, projection.get(key)));
            }
        });
        return kept;
    }
}
