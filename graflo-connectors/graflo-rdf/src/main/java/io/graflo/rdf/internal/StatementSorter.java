package io.graflo.rdf.internal;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Cursors;
import io.graflo.spi.file.SpillFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;

/** Sorts statements by subject, each subject's without a predicate first. What exceeds its memory goes to disk in sorted runs. */
final class StatementSorter implements AutoCloseable {
    private static final Comparator<RdfStatement> ORDER = Comparator.comparing(RdfStatement::subject)
            .thenComparing(statement -> !statement.predicate().isEmpty());
    private static final int PAGE_BYTES = 16 << 10;

    private final long memoryBytes;
    private final SpillFile file;
    private final List<RdfStatement> held = new ArrayList<>();
    private final PriorityQueue<Run> runs = new PriorityQueue<>(Comparator.comparing(Run::first, ORDER));
    private long heldBytes;

    private record Run(RdfStatement first, Iterator<RdfStatement> rest) {}

    StatementSorter(long memoryBytes, Path scratch) {
        this.memoryBytes = memoryBytes;
        file = new SpillFile(scratch);
    }

    void add(RdfStatement statement) {
        held.add(statement);
        heldBytes += statement.size();
        if (heldBytes > memoryBytes) {
            spill();
        }
    }

    private void spill() {
        held.sort(ORDER);
        List<SpillFile.Extent> pages = new ArrayList<>();
        ByteBuilder page = new ByteBuilder(PAGE_BYTES);
        for (Iterator<RdfStatement> rest = held.iterator(); rest.hasNext(); ) {
            rest.next().write(page);
            if (page.length() >= PAGE_BYTES || !rest.hasNext()) {
                pages.add(file.append(page));
                page.truncate(0);
            }
        }
        resume(pages.stream()
                .flatMap(extent -> RdfStatement.readAll(file.read(extent)))
                .iterator());
        held.clear();
        heldBytes = 0;
    }

    private void resume(Iterator<RdfStatement> run) {
        if (run.hasNext()) {
            runs.add(new Run(run.next(), run));
        }
    }

    /** All statements, once. None may be added after this. */
    Iterator<RdfStatement> iterator() {
        held.sort(ORDER);
        resume(held.iterator());
        return Cursors.iterator(() -> {
            Run least = runs.poll();
            if (least == null) {
                return null;
            }
            resume(least.rest());
            return least.first();
        });
    }

    @Override
    public void close() {
        file.close();
    }
}
