package io.graflo.files.read;

import io.graflo.errorfile.ErrorEntry;
import io.graflo.files.read.HeaderSearch.Found;
import io.graflo.files.read.RowClassifier.Verdict;
import io.graflo.files.read.TableHead.Line;
import io.graflo.read.ColumnMatcher;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.runtime.input.Layout;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.NumberStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns of a text table or a sheet, bound to their reader. All threads that parse the table share it. */
final class TableColumns {
    /** Beyond this width, keeping a layout for each length of a short row would take too much memory. */
    private static final int WIDEST_KEPT = 256;

    final List<String> names;
    final boolean[] read;

    /** The columns up to the last that has a name. A row has the others only as far as it fills them. */
    final int named;

    /** The index of the first record among the rows of the head. */
    final int firstRecord;

    /** Whether rows near the start lack their last cells, so that a short row is no sign of damage. */
    final boolean ragged;

    final Set<String> nulls;
    final RowClassifier classifier;
    final DecimalMarks marks;
    final @Nullable NumberStyle numbers;

    private final ReadRequest request;
    private final boolean[] readAsNumber;
    private final Layout usual;
    private final Map<Integer, Layout> layouts = new ConcurrentHashMap<>();
    private final List<String> notes = new ArrayList<>();

    final Set<String> absent;

    /** As {@link io.graflo.spi.source.SplitReader#advice}. */
    final Map<String, Setting> advice = new ConcurrentHashMap<>(
            Map.of(Verdict.REMARK.fault, RowClassifier.SKIP_LAST, Verdict.TOTALS.fault, RowClassifier.SKIP_LAST));

    /** Binds the columns, or throws a {@link BadInputException} if the header is in doubt or does not serve. */
    TableColumns(TableHead head, Found found, ReadRequest request) {
        if (found.doubt() != null) {
            throw found.doubt();
        }
        this.request = request;
        Format format = request.format();
        Line start = head.get(found.index());
        // Where the format says that there is no header, the search has passed the rows to skip.
        boolean passed = !found.isHeader() && format.has(Option.HEADER);
        firstRecord = found.index() + (found.isHeader() ? 1 : 0) + (passed ? 0 : format.number(Option.SKIP_ROWS));
        List<Line> sample = head.sample(firstRecord);
        List<String> written = new ArrayList<>(written(start, found.isHeader(), sample));
        if (found.isHeader() && !format.has(Option.COLUMNS)) {
            written.addAll(Collections.nCopies(head.spareColumns(), ""));
        }
        ColumnMatcher header = new ColumnMatcher(written, request);
        try {
            names = header.columns();
        } catch (BadInputException unfit) {
            String keys = found.isHeader() ? "header: " + start.number() + ", " : "";
            throw new BadInputException(
                    0,
                    unfit.getMessage() + "; to give them other names, " + ReadRequest.add(keys + "columns: [NAME, ...]")
                            + (found.isHeader() && found.matches() == 0
                                    ? ", with header: false if that line is a record"
                                    : ""));
        }
        if (found.isHeader()
                && found.matches() == 0
                && !format.has(Option.HEADER)
                && !HeaderContrast.of(head, found.index()).isEvident()) {
            String choice = "; if it is a record, " + ReadRequest.add("header: false, columns: [NAME, ...]")
                    + ", or else format: {header: " + start.number() + "}";
            if (!request.input().needs().isEmpty()) {
                throw new BadInputException(
                        start.number(),
                        "this line has none of the fields that steps read, and may be a header or a record" + choice);
            }
            note(
                    "has its header on line " + start.number() + ", which looks like the rows below it" + choice,
                    Option.HEADER.of(start.number()));
        }
        int last = written.size();
        while (found.isHeader() && last > 1 && written.get(last - 1).isEmpty()) {
            last--;
        }
        named = last;
        usual = bind(named);
        read = new boolean[names.size()];
        readAsNumber = new boolean[names.size()];
        boolean[] numeric = new boolean[names.size()];
        String locale = format.text(Option.LOCALE);
        for (int i = 0; i < read.length; i++) {
            read[i] = request.input().read(names.get(i)) != null;
            readAsNumber[i] = read[i] && request.input().readsAsNumber(names.get(i));
            numeric[i] = locale == null
                    && (readAsNumber[i] || (read[i] && request.expected().mayBeNumber(names.get(i))));
        }
        nulls = Set.copyOf(format.list(Option.NULLS));
        numbers = locale == null ? null : new NumberStyle(locale);
        classifier = new RowClassifier(found.isHeader() ? start.cells() : List.of(), named, sample, format);
        marks = new DecimalMarks(names, numeric);
        ragged = IntStream.range(0, sample.size() - 1)
                .map(i -> sample.get(i).size())
                .anyMatch(size -> size > 1 && size < named);
        if (found.isHeader() && !format.has(Option.SKIP_ROWS) && !format.has(Option.HEADER)) {
            SecondHeaderCheck.check(start, sample, named, nulls);
        }
        if (found.index() > 0 && !format.has(Option.HEADER)) {
            notes.add("has its header on line " + start.number() + "; what stands above it was not read");
        }
        notes.addAll(header.notes());
        absent = header.absent();
        marks.advise(sample, this::note);
    }

    private void note(String note, Setting remedy) {
        notes.add(note);
        advice.put(note, remedy);
    }

    /** The names as the format or else the file has them. */
    private List<String> written(Line start, boolean isHeader, List<Line> sample) {
        List<String> declared = request.format().list(Option.COLUMNS);
        if (!declared.isEmpty()) {
            if (isHeader && (start.size() < declared.size() || start.filled() > declared.size())) {
                throw new BadInputException(
                        start.number(),
                        "the header has " + start.size() + " cells, and 'columns' of the format " + declared.size());
            }
            return declared;
        }
        if (isHeader) {
            return start.cells().stream().map(ColumnMatcher::compose).toList();
        }
        return Collections.nCopies(sample.stream().mapToInt(Line::size).max().orElse(start.size()), "");
    }

    /** Why a row of that many cells, more than there are columns, is rejected. */
    String tooWide(int cells) {
        return "the row has " + cells + " cells, and "
                + (request.format().has(Option.COLUMNS)
                        ? "'columns' of the format " + read.length + "; name every column there, or quote"
                        : "the header " + read.length + "; quote")
                + " a cell that holds the separator";
    }

    /** The record of a row that has the first so many columns. */
    Map<String, ?> record(@Nullable Object[] values, int cells) {
        if (cells == named) {
            return usual.row(values);
        }
        return (cells > WIDEST_KEPT ? bind(cells) : layouts.computeIfAbsent(cells, this::bind)).row(values);
    }

    private Layout bind(int cells) {
        return request.input().bind(names.subList(0, cells));
    }

    /** Rewrites by the locale the cells that steps read as numbers. Gives why the row is rejected, or else nothing. */
    String localize(@Nullable Object[] values) {
        String fault = "";
        for (int i = 0; i < values.length && numbers != null; i++) {
            if (readAsNumber[i] && values[i] instanceof String text) {
                String plain = numbers.plain(text);
                if (plain == null && text.indexOf('.') >= 0 && CellKind.of(text) == CellKind.NUMBER) {
                    fault = "'" + text + "' in column '" + names.get(i) + "' is " + numbers.mismatch();
                } else if (plain != null && !plain.equals(text)) {
                    // A dataset applies the locale to all text that it stores, so it gets a number.
                    values[i] = request.expected().ofDataset() ? Values.normalize(Convert.toDecimal(plain)) : plain;
                }
            }
        }
        return fault;
    }

    /** A row with all its cells by name, as the error file shows it. A replay applies the locale itself. */
    Map<String, @Nullable Object> whole(@Nullable Object[] values, int cells, List<?> surplus) {
        Map<String, @Nullable Object> whole = new LinkedHashMap<>();
        for (int i = 0; i < cells; i++) {
            whole.put(names.get(i), values[i]);
        }
        if (!surplus.isEmpty()) {
            whole.put(ErrorEntry.SURPLUS_CELLS, surplus);
        }
        return whole;
    }

    List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        all.addAll(classifier.notes());
        return all;
    }
}
