package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.runtime.dataset.NestedValues;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes paths as direct access, within one method. */
final class PathWriter {
    private final ClassMembers members;
    private final NameAllocator locals;
    private final List<String> parts = new ArrayList<>();

    /** A path to drop, and the entry of {@code exclude} to tell the variable {@code trace} of, if it is one. */
    record Cut(List<Segment> path, @Nullable String entry) {}

    PathWriter(ClassMembers members, NameAllocator locals) {
        this.members = members;
        this.locals = locals;
    }

    /** The value of a member: null if the record has none, and with a wildcard the list of all that match. */
    CodeBlock value(RowPath path) {
        List<List<Segment>> legs = legs(path.segments());
        CodeBlock first = fromRow("record", legs.get(0));
        if (legs.size() == 1) {
            return CodeBlock.of("$T.valueOf($L)", Fields.class, first);
        }
        CodeBlock part = part(0);
        CodeBlock.Builder all = CodeBlock.builder().add("$T.each($L).stream()", NestedValues.class, first);
        for (List<Segment> leg : legs.subList(1, legs.size() - 1)) {
            all.add("$Z.flatMap($L -> $T.each($L).stream())", part, NestedValues.class, down(part, leg));
        }
        List<Segment> last = legs.get(legs.size() - 1);
        if (!last.isEmpty()) {
            all.add("$Z.map($L -> $L)$Z.filter($T::hasValue)", part, down(part, last), Fields.class);
        }
        return all.add("$Z.toList()").build();
    }

    /** Whether the record has the list that a path's elements are in, even an empty one. */
    CodeBlock isPresent(RowPath path) {
        List<List<Segment>> legs = legs(path.segments());
        CodeBlock holder = fromRow("record", legs.get(0));
        return legs.size() == 1
                ? CodeBlock.of("$T.hasValue($L)", Fields.class, holder)
                : CodeBlock.of("$T.isContainer($L)", NestedValues.class, holder);
    }

    /** Loops over the elements under a path of the record, around the statement that takes each as a row. */
    CodeBlock forEachElement(RowPath path, UnaryOperator<CodeBlock> statement) {
        List<List<Segment>> legs = legs(path.segments());
        int loops = legs.size() > 1 && legs.get(legs.size() - 1).isEmpty() ? legs.size() - 1 : legs.size();
        CodeBlock.Builder code = CodeBlock.builder();
        CodeBlock item = CodeBlock.of("record");
        for (int i = 0; i < loops; i++) {
            CodeBlock holder = i == 0 ? fromRow("record", legs.get(0)) : down(item, legs.get(i));
            item = CodeBlock.of("$L", locals.claim(i == loops - 1 ? "element" : "item"));
            code.beginControlFlow(
                    "for ($T $L : $T.$L($L))",
                    Object.class,
                    item,
                    NestedValues.class,
                    i == legs.size() - 1 ? "elements" : "each",
                    holder);
        }
        code.beginControlFlow("if ($L != null)", item)
                .addStatement("$L", statement.apply(CodeBlock.of("$T.row($L)", NestedValues.class, item)));
        IntStream.rangeClosed(0, loops).forEach(i -> code.endControlFlow());
        return code.build();
    }

    /** An expression for the record without these paths. Statements that have to come first are added to {@code code}. */
    CodeBlock without(List<Cut> cuts, CodeBlock.Builder code) {
        // Dropping an item moves the later ones, and dropping a whole hides from the trace what was in it.
        List<Cut> ordered = cuts.stream()
                .sorted(Comparator.comparingInt((Cut cut) -> cut.path().size())
                        .thenComparingInt(PathWriter::lastIndex)
                        .reversed())
                .toList();
        String row = "record";
        for (Cut cut : ordered) {
            if (cut.path().get(0) instanceof RowPath.Each) {
                String edited = locals.claim("edited");
                code.addStatement(
                        "$T $L = $T.of($L)",
                        ClassMembers.VIEW,
                        edited,
                        Views.class,
                        cut(CodeBlock.of("$L", row), cut, 0));
                row = edited;
            }
        }
        Map<String, CodeBlock> fields = new LinkedHashMap<>();
        for (Cut cut : cuts) {
            if (cut.path().get(0) instanceof RowPath.Name name) {
                fields.put(name.text(), fromRow(row, List.of(name)));
            }
        }
        Set<String> edited = new HashSet<>();
        for (Cut cut : ordered) {
            if (cut.path().get(0) instanceof RowPath.Name name) {
                CodeBlock field = Objects.requireNonNull(fields.get(name.text()));
                if (!edited.add(name.text())) {
                    String earlier = locals.claim(JavaNames.member(name.text()));
                    code.addStatement("$T $L = $L", Object.class, earlier, field);
                    field = CodeBlock.of("$L", earlier);
                }
                fields.put(name.text(), cut(field, cut, 1));
            }
        }
        return fields.isEmpty()
                ? CodeBlock.of("$L", row)
                : CodeBlock.of(
                        "$L.over(\n$L,\n$L)",
                        members.slots("dropped", List.copyOf(fields.keySet())),
                        row,
                        CodeBlock.join(fields.values(), ",\n"));
    }

    private CodeBlock cut(CodeBlock value, Cut cut, int depth) {
        if (depth == cut.path().size()) {
            return cut.entry() == null
                    ? CodeBlock.of("$T.MISSING", Fields.class)
                    : CodeBlock.of("trace.drop($L, $L)", JavaLiterals.string(cut.entry()), value);
        }
        Segment segment = cut.path().get(depth);
        CodeBlock part = part(depth);
        CodeBlock inner = cut(part, cut, depth + 1);
        return segment instanceof RowPath.Each
                ? CodeBlock.of("$T.editEach($L,$W$L -> $L)", NestedValues.class, value, part, inner)
                : CodeBlock.of("$T.edit($L, $L,$W$L -> $L)", NestedValues.class, value, selector(segment), part, inner);
    }

    /** The parameter of a lambda that deep. */
    private CodeBlock part(int depth) {
        while (parts.size() <= depth) {
            parts.add(locals.claim(parts.isEmpty() ? "value" : "part"));
        }
        return CodeBlock.of("$L", parts.get(depth));
    }

    private static int lastIndex(Cut cut) {
        return cut.path().get(cut.path().size() - 1) instanceof RowPath.Index index ? index.position() : -1;
    }

    /** The stretches of a path between its wildcards. */
    private static List<List<Segment>> legs(List<Segment> path) {
        List<List<Segment>> legs = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= path.size(); i++) {
            if (i == path.size() || path.get(i) instanceof RowPath.Each) {
                legs.add(path.subList(from, i));
                from = i + 1;
            }
        }
        return legs;
    }

    private static CodeBlock fromRow(String row, List<Segment> leg) {
        return leg.isEmpty()
                ? CodeBlock.of("$L", row)
                : down(
                        CodeBlock.of("$T.get($L, $L)", Fields.class, row, selector(leg.get(0))),
                        leg.subList(1, leg.size()));
    }

    private static CodeBlock down(CodeBlock start, List<Segment> leg) {
        CodeBlock value = start;
        for (Segment segment : leg) {
            value = CodeBlock.of(
                    "$T.$L($L, $L)",
                    NestedValues.class,
                    segment instanceof RowPath.Name ? "field" : "item",
                    value,
                    selector(segment));
        }
        return value;
    }

    private static CodeBlock selector(Segment segment) {
        return segment instanceof RowPath.Name name
                ? JavaLiterals.string(name.text())
                : CodeBlock.of("$L", ((RowPath.Index) segment).position());
    }
}
