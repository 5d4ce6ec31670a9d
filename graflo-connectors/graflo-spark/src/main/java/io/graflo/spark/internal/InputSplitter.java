package io.graflo.spark.internal;

import io.graflo.run.RunContext;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;

/** Shares files and tables out among tasks: large files in parts, and small ones several to a task. */
public final class InputSplitter {
    /** What opening a file costs, in bytes read. */
    private static final long OPENING = 64 << 10;

    /**
     * A part of a file or table.
     *
     * @param namesakes how many earlier inputs have the same name
     */
    private record Split(int number, String name, int namesakes, long bytes, SplitRange part) implements Serializable {}

    private record Batch(List<Split> splits) implements Serializable {}

    private InputSplitter() {}

    /**
     * The portions of the feeds, in order.
     *
     * @param cuts whether a file may be read in parts
     */
    public static JavaRDD<InputPortion> of(
            SparkCluster cluster, RunContext run, InputReader reader, List<SourceSplit> feeds, boolean cuts) {
        long share = cluster.share(feeds.stream().mapToLong(SourceSplit::size).sum());
        TaskOptions options = TaskOptions.of(run.options());
        Map<String, Integer> names = new HashMap<>();
        List<Split> wholes = new ArrayList<>();
        for (SourceSplit feed : feeds) {
            int namesakes = names.merge(feed.name(), 1, Integer::sum) - 1;
            long bytes = feed.size() < 0 ? share : feed.size();
            wholes.add(new Split(wholes.size(), feed.name(), namesakes, bytes, SplitRange.WHOLE));
        }
        List<Split> large =
                wholes.stream().filter(whole -> cuts && whole.bytes() > share).toList();
        Map<Integer, List<Split>> parts = new HashMap<>();
        for (byte[] found : cluster.tasks(large, Split.class)
                .map(whole -> JavaSerialization.write(cut(whole, reader, options, share)))
                .collect()) {
            List<Split> splits = JavaSerialization.read(found, Batch.class).splits();
            parts.put(splits.get(0).number(), splits);
        }
        List<Split> all = new ArrayList<>();
        wholes.forEach(whole -> all.addAll(parts.getOrDefault(whole.number(), List.of(whole))));
        return cluster.tasks(batches(all, share), Batch.class)
                .flatMap(batch -> find(batch.splits(), reader, options).iterator());
    }

    private static Batch cut(Split whole, InputReader reader, TaskOptions options, long share) throws IOException {
        try (SplitReader source = find(List.of(whole), reader, options).get(0).open(reader.input(), reader.format())) {
            return new Batch(source.parts(share).stream()
                    .map(part -> new Split(whole.number(), whole.name(), whole.namesakes(), share, part))
                    .toList());
        } catch (BadInputException metAgainInItsTurn) {
            return new Batch(List.of(whole));
        }
    }

    private static List<Batch> batches(List<Split> splits, long share) {
        List<Batch> batches = new ArrayList<>();
        long room = -1;
        for (Split split : splits) {
            if (split.bytes() > room) {
                batches.add(new Batch(new ArrayList<>()));
                room = share;
            }
            batches.get(batches.size() - 1).splits().add(split);
            room -= split.bytes() + OPENING;
        }
        return batches;
    }

    /** Goes by name, so that a file that has come since the run started is no disturbance. */
    private static List<InputPortion> find(List<Split> splits, InputReader reader, TaskOptions options) {
        Map<String, List<SourceSplit>> feeds;
        RunContext run = new RunContext(options.inTask());
        SparkCluster.atEndOfTask(run::close);
        try {
            feeds = reader.feeds(run).stream().collect(Collectors.groupingBy(SourceSplit::name));
        } catch (RunStoppedException e) {
            throw unseen(String.valueOf(e.getMessage()));
        }
        List<InputPortion> portions = new ArrayList<>();
        for (Split split : splits) {
            List<SourceSplit> named = feeds.getOrDefault(split.name(), List.of());
            if (named.size() <= split.namesakes()) {
                throw unseen(split.name() + ": no such file");
            }
            portions.add(new InputPortion(split.number(), named.get(split.namesakes()), split.part()));
        }
        return portions;
    }

    private static RunStoppedException unseen(String reason) {
        return new RunStoppedException(reason + "; every executor must see the input at the same path as the driver");
    }
}
