package io.graflo.rdf.internal;

import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ListedRecords;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a record of the statements about each subject. */
final class SubjectReader implements SplitReader {
    /** Neither a file nor an endpoint gives the values of a predicate an order, so they get this one. */
    private static final Comparator<RdfStatement> ORDER = Comparator.comparing(RdfStatement::predicate)
            .thenComparing(RdfStatement::object)
            .thenComparing(RdfStatement::datatype);

    private final RdfStatement.Cursor statements;
    private final PredicateFields fields;
    private final ReadLimits limits;
    private @Nullable RdfStatement ahead;
    private boolean started;
    private long chunkBytes;

    SubjectReader(RdfStatement.Cursor statements, PredicateFields fields, ReadLimits limits) {
        this.statements = statements;
        this.fields = fields;
        this.limits = limits;
    }

    @Override
    public @Nullable InputChunk next() {
        if (!started) {
            started = true;
            ahead = statements.next();
        }
        List<SourceRecord> records = new ArrayList<>();
        chunkBytes = 0;
        while (ahead != null && chunkBytes < limits.chunkBytes()) {
            records.add(record(ahead.subject()));
        }
        return records.isEmpty() ? null : () -> new ListedRecords(records, 0);
    }

    /** The statements about the subject that steps read. */
    private List<RdfStatement> take(String subject) {
        List<RdfStatement> own = new ArrayList<>();
        long bytes = 0;
        for (; ahead != null && ahead.subject().equals(subject); ahead = statements.next()) {
            chunkBytes += ahead.size();
            if (!ahead.predicate().isEmpty() && fields.of(ahead.predicate()) != null) {
                own.add(ahead);
                bytes += ahead.size();
            }
            if (bytes > limits.maxRecordBytes()) {
                throw new BadInputException(
                        0,
                        "the statements about " + subject + " take more than " + (limits.maxRecordBytes() >> 20)
                                + " MiB, which is the limit of a record");
            }
        }
        own.sort(ORDER);
        return own;
    }

    private SourceRecord record(String subject) {
        boolean isBlank = subject.startsWith(RdfStatement.BLANK);
        String uri = isBlank ? statements.nameOfBlank(subject) : subject;
        if (uri == null) {
            throw new BadInputException(
                    0,
                    "a subject is a blank node, which has no name outside one answer; with"
                            + " sparql_query, give it an IRI or leave it out");
        }
        Map<String, Set<Object>> values = new LinkedHashMap<>();
        String unnamed = null;
        for (RdfStatement statement : take(subject)) {
            String field = Objects.requireNonNull(fields.of(statement.predicate()));
            fields.claim(field, statement.predicate());
            Object value = statement.datatype().equals(RdfStatement.BLANK)
                    ? statements.nameOfBlank(statement.object())
                    : XsdValues.of(statement.object(), statement.datatype());
            if (value == null) {
                unnamed = field;
            } else {
                values.computeIfAbsent(field, unused -> new LinkedHashSet<>()).add(value);
            }
        }
        if (unnamed != null) {
            return SourceRecord.malformed(
                    uri,
                    0,
                    "'" + unnamed + "' of " + uri + " is a blank node, which has no name"
                            + " outside one answer; with sparql_query, give it an IRI or leave it out");
        }
        Map<String, Object> record = new LinkedHashMap<>();
        record.put(PredicateFields.URI, uri);
        record.put(
                PredicateFields.KEY,
                isBlank ? uri.substring(RdfStatement.BLANK.length()) : PredicateFields.localName(uri));
        values.forEach((field, all) ->
                record.put(field, all.size() == 1 ? all.iterator().next() : List.copyOf(all)));
        return SourceRecord.of(record, 0);
    }

    @Override
    public ValueTyping typing() {
        return ValueTyping.TYPED;
    }

    @Override
    public void close() {
        statements.close();
    }
}
