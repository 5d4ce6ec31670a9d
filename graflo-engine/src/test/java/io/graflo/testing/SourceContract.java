package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.graflo.read.SourceFinder;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link Source} must do. Extend it, and say how records get to where the source reads them. */
public abstract class SourceContract {
    private static final Input EVERYTHING = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());
    private static final ReadLimits SMALL_CHUNKS = new ReadLimits(4096, 1 << 20);

    /** The working directory of the runs. */
    @TempDir
    protected Path folder;

    /** The environment of the runs. */
    protected final Map<String, String> environment = new HashMap<>();

    /** A record with the fields {@code id} and {@code name}. */
    public record Item(long id, String name) {}

    /** What was read: the records, their places, and what the stream then said. */
    private record Reading(
            List<Item> items,
            List<Long> lines,
            @Nullable String checkpoint,
            @Nullable String failure) {}

    /** Called by JUnit. */
    protected SourceContract() {}

    /** The connector that reads the published records. */
    protected abstract Connector connector();

    /** Makes these all the records that there are. A later call keeps those of the one before, and adds some. */
    protected abstract void publish(List<Item> items) throws Exception;

    /** Whether the source goes on from checkpoints. */
    protected boolean hasCheckpoints() {
        return false;
    }

    /** As {@link #publish}, but reading breaks off after the checkpoint that follows so many; false if it cannot. */
    protected boolean publishAndBreak(List<Item> items, int covered) throws Exception {
        return false;
    }

    @Test
    final void everyRecordComesOnceAndInOrder() throws Exception {
        publish(items(0, 4500));

        assertThat(read(request()).items()).isEqualTo(items(0, 4500));
        assertThat(read(request()).items())
                .as("a second run without a checkpoint")
                .isEqualTo(items(0, 4500));
    }

    @Test
    final void eachRecordHasItsOwnLineOrNoneHas() throws Exception {
        publish(items(0, 4500));

        List<Long> lines = read(request()).lines();
        if (lines.stream().anyMatch(line -> line != 0)) {
            assertThat(lines).isSorted().doesNotHaveDuplicates().doesNotContain(0L);
        }
    }

    @Test
    final void sourceWithoutRecordsIsNoFailure() throws Exception {
        publish(List.of());

        Reading reading = read(request());
        assertThat(reading.items()).isEmpty();
        assertThat(reading.failure()).isNull();
    }

    @Test
    final void sourceThatIsNotThereIsNotEmpty() {
        assertThatThrownBy(() -> read(request())).isInstanceOfAny(RunStoppedException.class, IOException.class);
    }

    @Test
    final void checkpointIsFollowedByJustTheNewRecords() throws Exception {
        publish(items(0, 3));
        String first = read(request()).checkpoint();
        assertThat(first != null).as("whether it gave a checkpoint").isEqualTo(hasCheckpoints());
        assumeTrue(hasCheckpoints());

        publish(items(0, 5));
        Reading second = read(request().from(first));
        assertThat(second.items()).isEqualTo(items(3, 5));
        assertThat(read(request().from(first)).items())
                .as("after a run that did not commit")
                .isEqualTo(items(3, 5));
        assertThat(read(request().from(second.checkpoint())).items()).isEmpty();
    }

    @Test
    final void failureLeavesJustTheRecordsThatItsCheckpointCovers() throws Exception {
        assumeTrue(publishAndBreak(items(0, 5), 3));

        Reading broken = read(request());
        assertThat(broken.failure()).isNotNull();
        assertThat(broken.items()).isEqualTo(items(0, 3));

        publish(items(0, 5));
        assertThat(read(request().from(broken.checkpoint())).items()).isEqualTo(items(3, 5));
    }

    @Test
    final void cursorFloorLeavesOutNothingAtOrAboveIt() throws Exception {
        publish(items(0, 10));
        StreamRequest.CursorFloor floor = new StreamRequest.CursorFloor("id", BigDecimal.valueOf(6));

        Reading reading = read(
                new StreamRequest(connector(), false, Format.DEFAULT, ExpectedColumns.NONE, null, floor, context()));
        assertThat(reading.items()).endsWith(items(6, 10).toArray(Item[]::new));
    }

    @Test
    final void distributableSourceCanBeReadInParts() throws Exception {
        assumeTrue(source().isDistributable());
        assertThat(hasCheckpoints()).isFalse();
        assertThat(source().groupOf(connector())).isNull();
        publish(items(0, 4500));

        List<Item> items = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        try (SourceStream stream = source().open(request())) {
            for (SourceSplit split : stream.splits()) {
                List<SplitRange> parts;
                try (SplitReader reader = split.open(EVERYTHING, Format.DEFAULT)) {
                    parts = reader.parts(16 << 10);
                }
                for (SplitRange part : parts) {
                    read(split, part, items, lines);
                }
            }
        }
        assertThat(items).isEqualTo(items(0, 4500));
        assertThat(lines).isEqualTo(read(request()).lines());
    }

    private static List<Item> items(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(id -> new Item(id, "Zoë " + id))
                .toList();
    }

    /** It is found as a run finds it, so a service file that is missing fails every test. */
    private Source source() {
        return new SourceFinder().require(connector());
    }

    private SourceContext context() {
        return new SourceContext(folder, environment, folder, Path.of("errors.jsonl.gz"), SMALL_CHUNKS, note -> {});
    }

    private StreamRequest request() {
        return new StreamRequest(connector(), Format.DEFAULT, context());
    }

    private Reading read(StreamRequest request) throws IOException {
        List<Item> items = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        try (SourceStream stream = source().open(request)) {
            for (SourceSplit split : stream.splits()) {
                read(split, SplitRange.WHOLE, items, lines);
            }
            return new Reading(items, lines, stream.checkpoint(), stream.failure());
        }
    }

    /** All chunks are cut before any is parsed, as when the workers lag behind. */
    private static void read(SourceSplit split, SplitRange part, List<Item> items, List<Long> lines)
            throws IOException {
        try (SplitReader reader = split.open(EVERYTHING, Format.DEFAULT)) {
            reader.confine(part);
            long before = reader.linesBefore();
            for (InputChunk chunk :
                    Stream.generate(reader::next).takeWhile(Objects::nonNull).toList()) {
                RecordCursor records = chunk.open();
                while (records.next()) {
                    Map<String, ?> fields = Objects.requireNonNull(records.record(), records.fault());
                    items.add(new Item(
                            Long.parseLong(String.valueOf(fields.get("id"))), String.valueOf(fields.get("name"))));
                    lines.add(records.line() == 0 ? 0 : before + records.line());
                }
                before += records.lines();
            }
            reader.finish(items.size());
        }
    }
}
