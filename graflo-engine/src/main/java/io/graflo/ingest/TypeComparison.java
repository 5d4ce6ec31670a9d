package io.graflo.ingest;

import io.graflo.ingest.lines.ClearedValues;
import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineRole;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.MergeTable.Effect;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Decides what a run does to each row in a partition of one type. Any thread may use it.
 *
 * @param properties all that the rows can have
 * @param mirrored whether the run decides all rows of the type
 * @param retyped whether it does, and the stored ones may have properties of an earlier manifest
 */
record TypeComparison(
        TypeName type,
        GraphTypes types,
        List<Property> properties,
        OwnershipRules rules,
        boolean mirrored,
        boolean retyped) {
    /** What the run does to a partition of a type. */
    record Difference(
            EffectCounts effects,
            List<LineBuffer> added,
            List<LineBuffer> changed,
            List<LineBuffer> deleted,
            long withheld,
            ClearedValues cleared,
            ValueConflicts conflicts) {
        static Difference unchanged(long rows) {
            EffectCounts effects = new EffectCounts();
            effects.add(Effect.UNCHANGED, rows);
            return new Difference(
                    effects, List.of(), List.of(), List.of(), 0, new ClearedValues(), new ValueConflicts());
        }
    }

    /** @param mayDelete false if the run lost input, so that it only merges into what is stored */
    Difference compare(MergeTable table, boolean mayDelete) {
        BitSet outdated = outdated(table);
        boolean rewrites = retyped && mayDelete;
        table.discardStored(outdated::get);
        Effect[] effects = effects(table);
        long withheld = 0;
        if (!mayDelete) {
            Effect[] wanted = effects;
            table.discardStored(entry -> false);
            effects = effects(table);
            for (int entry = 0; entry < effects.length; entry++) {
                withheld += wanted[entry] == effects[entry] ? 0 : 1;
            }
        }
        if (rules.concern(type)) {
            applyRules(table, effects, outdated);
        }
        EffectCounts counts = new EffectCounts();
        for (int entry = 0; entry < effects.length; entry++) {
            if (rewrites && effects[entry] == Effect.UNCHANGED) {
                effects[entry] = Effect.CHANGED;
            }
            counts.add(effects[entry], 1);
        }
        Effect[] decided = effects;
        return new Difference(
                counts,
                lines(table, effects, Effect.ADDED),
                lines(table, effects, Effect.CHANGED),
                lines(table, effects, Effect.DELETED),
                withheld,
                table.cleared(entry -> decided[entry] == Effect.CHANGED),
                table.conflicts());
    }

    private static Effect[] effects(MergeTable table) {
        Effect[] effects = new Effect[table.size()];
        Arrays.setAll(effects, table::effect);
        return effects;
    }

    /** The entries whose stored lines the run replaces or deletes. */
    BitSet outdated(MergeTable table) {
        BitSet outdated = new BitSet();
        if (mirrored) {
            outdated.set(0, table.size());
        } else if (rules.concern(type)) {
            Iterator<Object> rows = table.stored(properties, 0, table.size(), entry -> true)
                    .values(types)
                    .iterator();
            for (int entry = 0; entry < table.size(); entry++) {
                outdated.set(entry, table.isStored(entry) && rules.replace(type, rows.next()));
            }
        }
        // Rows of an earlier manifest cannot fill in for values that failed.
        if (!retyped) {
            outdated.andNot(table.partial());
        }
        return outdated;
    }

    private void applyRules(MergeTable table, Effect[] effects, BitSet outdated) {
        IntPredicate stays =
                entry -> effects[entry] != Effect.DELETED && (effects[entry] != Effect.NONE || table.isStored(entry));
        Iterator<Object> rows =
                table.results(properties, 0, table.size(), stays).values(types).iterator();
        for (int entry = 0; entry < effects.length; entry++) {
            Object row = stays.test(entry) ? rows.next() : null;
            if (row instanceof Vertex vertex) {
                rules.remains(vertex);
            } else if (row instanceof Edge edge && rules.remove((EdgeName) type, edge, outdated.get(entry))) {
                effects[entry] = table.isStored(entry) ? Effect.DELETED : Effect.NONE;
            }
        }
    }

    private List<LineBuffer> lines(MergeTable table, Effect[] effects, Effect wanted) {
        int[] entries = IntStream.range(0, effects.length)
                .filter(entry -> effects[entry] == wanted)
                .toArray();
        List<LineBuffer> batches = new ArrayList<>();
        for (int start = 0; start < entries.length; start += LineMerger.BATCH_LINES) {
            int to = entries[Math.min(entries.length, start + LineMerger.BATCH_LINES) - 1] + 1;
            IntPredicate chosen = entry -> effects[entry] == wanted;
            LineBuffer lines = wanted == Effect.DELETED
                    ? table.stored(properties, entries[start], to, chosen)
                    : table.results(properties, entries[start], to, chosen);
            lines.setRole(LineRole.MERGE);
            batches.add(lines);
        }
        return batches;
    }
}
