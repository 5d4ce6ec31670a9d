package io.graflo.ingest;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** JSON values in numbered groups, which wait in a temporary file. One thread adds; once it is done, any may read. */
final class SpilledGroups implements AutoCloseable {
    private static final int PAGE_BYTES = 8 << 10;

    private final SpillFile file = new SpillFile();
    private final Map<Integer, Group> groups = new HashMap<>();

    private record Group(JsonBuffer last, List<SpillFile.Extent> pages) {}

    /** Adds the JSON text of a value. */
    void add(int number, byte[] json) {
        Group group = groups.computeIfAbsent(number, unused -> new Group(new JsonBuffer(), new ArrayList<>()));
        group.last.raw(json, 0, json.length);
        if (group.last.length() >= PAGE_BYTES) {
            group.pages.add(file.append(group.last.bytes(), group.last.length()));
            group.last.clear();
        }
    }

    /** Gives the values of a group, in order. */
    void forEach(int number, Consumer<Object> each) {
        Group group = groups.get(number);
        if (group != null) {
            for (SpillFile.Extent page : group.pages) {
                JsonValues.parseAll(file.read(page), page.length(), each);
            }
            JsonValues.parseAll(group.last.bytes(), group.last.length(), each);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
