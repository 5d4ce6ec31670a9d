package io.graflo.rdf.internal;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Rdf;
import io.graflo.testing.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Nested;

class RdfContractTest {
    /** Each predicate's statements are together and last first, so that a subject's are far apart. */
    private static String turtle(List<SourceContract.Item> items) {
        StringBuilder text = new StringBuilder();
        for (String form : List.of("<urn:x/name> '%3$s'", "a <urn:Item>", "<urn:x/id> %2$d")) {
            for (int i = items.size() - 1; i >= 0; i--) {
                text.append(String.format(
                        Locale.ROOT,
                        "<urn:%1$05d> " + form + " .%n",
                        i,
                        items.get(i).id(),
                        items.get(i).name()));
            }
        }
        return text.toString();
    }

    /** The contract's chunks are so small that the statements are sorted on disk. */
    @Nested
    class File extends SourceContract {
        @Override
        protected Connector connector() {
            return new Connector("items", List.of(), new Rdf("urn:Item", "items.ttl", null, null, null), null);
        }

        @Override
        protected void publish(List<Item> items) throws IOException {
            Files.writeString(folder.resolve("items.ttl"), turtle(items));
        }
    }

    @Nested
    class Endpoint extends SourceContract {
        @Override
        protected Connector connector() {
            return new Connector("items", List.of(), new Rdf("urn:Item", null, null, null, null), null);
        }

        @Override
        protected void publish(List<Item> items) {
            environment.put("GRAFLO_SOURCE_URL", TestEndpoint.direct());
            TestEndpoint.hold(turtle(items));
        }
    }
}
