package io.graflo.files.read;

import io.graflo.files.read.HeaderSearch.Found;
import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.spi.source.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the delimiter of a text table together with its header. */
final class DelimiterSearch {
    /** How far a header is looked for. The first suffices for nearly all files, and costs little. */
    static final List<Integer> DEPTHS = List.of(64, 1024, 16_384);

    private static final List<String> DELIMITERS = List.of(",", ";", "\t", "|");

    private DelimiterSearch() {}

    /** A table as one delimiter splits it. */
    record Split(CsvHead rows, Found found) {
        Line header() {
            return rows.get(found.index());
        }

        /** Whether the header has several cells, and most rows have too. */
        boolean agrees() {
            int below = sizesBelow().size();
            return header().size() > 1 && 2 * Collections.frequency(sizesBelow(), 1) <= below + (below == 1 ? -1 : 0);
        }

        int rowsInLine() {
            return Collections.frequency(sizesBelow(), header().size());
        }

        private List<Integer> sizesBelow() {
            return rows.sample(found.index() + 1).stream().map(Line::size).toList();
        }

        boolean leavesUnsplit(Split other) {
            for (Line row : rows.sample(found.index() + 1)) {
                if (row.number() == other.header().number()) {
                    return row.size() == 1;
                }
            }
            return false;
        }
    }

    /** The best way to split the text, or null if it has no row. */
    static @Nullable Split find(InputBlockReader blocks, String usual, ReadRequest request) {
        List<CsvHead> heads = new ArrayList<>(heads(blocks, usual, request.format()));
        CsvHead first = heads.get(0);
        // The right delimiter often ends the search, so those of the first line are tried first.
        heads.sort(Comparator.comparing(head -> !head.has(0) || head.get(0).size() == 1));
        List<Split> splits = new ArrayList<>();
        for (int depth : DEPTHS) {
            splits.clear();
            boolean settled = false;
            for (CsvHead head : heads) {
                Found found = new HeaderSearch(head, request, depth).find();
                if (found != null) {
                    Split split = new Split(head, found);
                    boolean agrees = split.agrees();
                    if (agrees && isBeyondDoubt(split, usual, request)) {
                        return split;
                    }
                    splits.add(split);
                    // Two columns may be no more than a long run of labels and their values.
                    boolean wide = split.header().filled() > 2 || depth > DEPTHS.get(0);
                    settled |= found.matches() > 0 || (agrees && wide && request.names() == 0);
                }
            }
            if (settled || !first.has(depth)) {
                break;
            }
        }
        return choose(splits, first, request);
    }

    private static boolean isBeyondDoubt(Split split, String usual, ReadRequest request) {
        return (split.found().matches() > 1 && split.found().matches() == request.names())
                || (usual.equals("\t") && isTab(split) && split.found().index() == 0);
    }

    private static boolean isTab(Split split) {
        return split.rows().dialect.delimiterText.equals("\t");
    }

    private static List<CsvHead> heads(InputBlockReader blocks, String usual, Format format) {
        InputBlock start = blocks.peek(CsvHead.FIRST_BYTES);
        String stated = statedDelimiter(start.text(InputBlock.START, Math.min(start.lineEnd(InputBlock.START), 64)));
        long skipped = Math.max(stated == null ? 0 : 1, format.number(Option.HEADER) - 1);
        Set<String> delimiters = new LinkedHashSet<>();
        String known = format.has(Option.DELIMITER) ? format.text(Option.DELIMITER) : stated;
        delimiters.add(known == null ? usual : known);
        if (known == null) {
            delimiters.addAll(DELIMITERS);
            delimiters.remove(format.text(Option.QUOTE));
        }
        return delimiters.stream()
                .map(delimiter -> new CsvHead(blocks, new CsvDialect(delimiter, format), skipped))
                .toList();
    }

    /** The delimiter that a first line such as {@code sep=;} names, or null. */
    private static @Nullable String statedDelimiter(String line) {
        String text = line.startsWith("\"") ? line.replace("\"", "") : line;
        return text.length() > 4
                        && text.regionMatches(true, 0, "sep=", 0, 4)
                        && !Character.isLetterOrDigit(text.charAt(4))
                ? (text.startsWith("\\t", 4) ? "\t" : text.substring(4, 5))
                : null;
    }

    /** Most names; then rows that agree; then the earliest header; then most rows of its width; then most columns. */
    private static @Nullable Split choose(List<Split> all, CsvHead usual, ReadRequest request) {
        List<Split> splits = keepMost(all, split -> split.found().matches());
        splits = keepMost(splits, split -> split.agrees() ? 1 : 0);
        if (!request.format().has(Option.HEADER)
                && (splits.isEmpty()
                        || !(splits.get(0).agrees() || splits.get(0).found().matches() > 0))) {
            Found single = new HeaderSearch(usual, request, 0).findSingleColumn();
            if (single == null) {
                return null;
            }
            long line = usual.get(single.index()).number();
            splits = splits.stream()
                    .filter(split -> split.header().number() <= line)
                    .toList();
            if (splits.isEmpty()) {
                return new Split(usual, single);
            }
        }
        List<Split> rivals = splits;
        splits = keepMost(splits, split -> rivals.stream().anyMatch(split::leavesUnsplit) ? 0 : 1);
        splits = keepMost(splits, split -> (int) -split.header().number());
        splits = keepMost(splits, split -> split.header().size() > 1 ? split.rowsInLine() : -1);
        splits = keepMost(splits, split -> split.header().size());
        splits = keepMost(splits, split -> isTab(split) && split.header().size() > 1 ? 1 : 0);
        if (splits.size() > 1 && splits.get(0).header().size() > 1) {
            String one = shown(splits.get(0));
            String other = shown(splits.get(1));
            throw new BadInputException(
                    0,
                    "cannot tell whether " + one + " or " + other + " separates the cells; "
                            + ReadRequest.add("delimiter: " + one) + " or format: {delimiter: " + other + "}",
                    Option.DELIMITER.of(splits.get(0).rows().dialect.delimiterText));
        }
        return splits.isEmpty() ? null : splits.get(0);
    }

    private static String shown(Split split) {
        return "'" + split.rows().dialect.delimiterText + "'";
    }

    private static List<Split> keepMost(List<Split> splits, ToIntFunction<Split> measure) {
        if (splits.size() < 2) {
            return splits;
        }
        int most = splits.stream().mapToInt(measure).max().orElseThrow();
        return splits.stream()
                .filter(split -> measure.applyAsInt(split) == most)
                .toList();
    }
}
