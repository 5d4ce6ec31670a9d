package io.graflo.codegen.flow;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.VertexStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Refuses a field that two vertex steps of a level would both store outside their identities, unless both name it.
 * Such a field mostly describes one of the two, and would overwrite what is stored of the other.
 */
record SharedFields(KnownFields view, ReadNames mentions, Diagnostics diagnostics) {

    /** A step that fills a property from some field. */
    private record Taker(VertexStep step, VertexType type, String property, String field) {
        boolean isNamed() {
            return step.reading().names(property);
        }
    }

    void check(List<VertexStep> steps) {
        Set<String> seen = new HashSet<>();
        List<List<Taker>> byStep = steps.stream()
                .map(step -> takers(step, seen.add(step.type().text())))
                .toList();
        Map<String, List<Taker>> byField =
                byStep.stream().flatMap(List::stream).collect(Collectors.groupingBy(Taker::field));
        for (List<Taker> takers : byStep) {
            Map<Taker, Taker> rivals = new LinkedHashMap<>();
            takers.stream()
                    .filter(taker -> !taker.isNamed())
                    .forEach(taker -> byField.getOrDefault(taker.field(), List.of()).stream()
                            .filter(other -> isRival(taker, other))
                            .findFirst()
                            .ifPresent(other -> rivals.put(taker, other)));
            rivals.values().stream().findFirst().ifPresent(other -> report(rivals, other.step()));
        }
    }

    private List<Taker> takers(VertexStep step, boolean first) {
        VertexType type = mentions.vertex(step.type().text());
        List<Taker> takers = new ArrayList<>();
        if (type == null || step.lookupOnly()) {
            return takers;
        }
        for (Property property : type.properties()) {
            String name = property.name();
            String field = first && step.reading().fieldOf(name) == null && view.isComputed(name)
                    ? name
                    : step.reading().fieldOf(name);
            if (field != null && !type.identity().hasPart(name) && view.getWithPairs(field) != null) {
                takers.add(new Taker(step, type, name, field));
            }
        }
        return takers;
    }

    /** Of two steps that do not name the field, the later is at fault. Two that make the same vertex do no harm. */
    private static boolean isRival(Taker taker, Taker other) {
        int order = Integer.compare(
                other.step().place().number(), taker.step().place().number());
        boolean earlier = order != 0
                ? order < 0
                : other.type().name().compareTo(taker.type().name()) < 0;
        return !other.step().equals(taker.step()) && (other.isNamed() || earlier) && !isSameVertex(taker, other);
    }

    private static boolean isSameVertex(Taker a, Taker b) {
        return a.type().name().equals(b.type().name())
                && a.type().identity().mode() != Identity.Mode.BLANK
                && a.type().properties().stream()
                        .map(Property::name)
                        .filter(a.type().identity()::hasPart)
                        .allMatch(part -> fieldOf(a, part).equals(fieldOf(b, part)));
    }

    private static String fieldOf(Taker taker, String property) {
        return Objects.requireNonNullElse(taker.step().reading().fieldOf(property), property);
    }

    private void report(Map<Taker, Taker> rivals, VertexStep other) {
        List<Taker> shared = rivals.entrySet().stream()
                .filter(entry -> entry.getValue().step().equals(other))
                .map(Map.Entry::getKey)
                .toList();
        Taker first = shared.get(0);
        String type = first.type().name();
        String both = type.equals(other.type().text())
                ? "two vertices of type " + quote(type)
                : "vertex " + quote(other.type().text()) + " and vertex " + quote(type);
        diagnostics.report(new Diagnostic(
                        DiagnosticCode.SHARED_FIELDS,
                        first.step().type().span(),
                        both + " would both be filled from the field" + (shared.size() == 1 ? " " : "s ")
                                + MessageText.allOf(
                                        shared.stream().map(Taker::field).toList()))
                .withNote(other.type().span(), "the other is made here")
                .withHint(hint(first, shared, Objects.requireNonNull(rivals.get(first)))));
    }

    private static List<String> identityParts(Taker taker) {
        Identity identity = taker.type().identity();
        return taker.type().properties().stream()
                .map(Property::name)
                .filter(name -> identity.hasPart(name) && !identity.generates(name))
                .toList();
    }

    private static Set<String> identityFields(Taker taker) {
        return identityParts(taker).stream().map(part -> fieldOf(taker, part)).collect(Collectors.toSet());
    }

    private String hint(Taker first, List<Taker> shared, Taker other) {
        boolean sameIdentity = !identityParts(first).isEmpty()
                && identityFields(first).equals(identityFields(other))
                && identityParts(first).stream().noneMatch(first.step().reading()::names);
        String identity = MessageText.shorten(identityParts(first).stream()
                .map(name -> name + ": " + (sameIdentity ? "FIELD" : fieldOf(first, name)))
                .collect(Collectors.joining(", ")));
        String lead = sameIdentity
                ? "both would have the same identity too, so map that of the "
                        + quote(first.type().name()) + " from its own field, with 'from: {" + identity + "}'; then, "
                : "";
        String refers =
                "if the record only refers to this " + quote(first.type().name()) + ", add 'lookup_only: true'";
        // A level's first step of a type reads computed fields even under mapped_only.
        String stores = shared.stream().anyMatch(taker -> view.isComputed(taker.field()))
                ? ", or, since 'mapped_only' does not keep out what a transform wrote, write that to a field of another name"
                : ", or to store its identity alone, 'extraction_scope: mapped_only, from: {" + identity + "}'";
        return lead + refers + stores + "; if it has a field of its own, add 'from: {" + first.property()
                + ": FIELD}'; if the field is meant for both, add 'from: {" + first.property() + ": " + first.field()
                + "}' to both";
    }
}
