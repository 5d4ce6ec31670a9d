package io.graflo.codegen.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.runtime.Generated;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of one generated class. Asking twice for the same value gives one field. When the class's static
 * initializer would grow too large, further fields go to nested classes.
 */
public final class StaticFields {
    /** A method holds 65,535 bytes; these are estimates, so they leave room. */
    private static final int MAX_INITIALIZER = 30_000;

    private static final int MAX_EXPRESSION = 4_000;

    private final NameAllocator names;
    private final Map<String, CodeBlock> references = new HashMap<>();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final Map<String, List<FieldSpec>> holders = new LinkedHashMap<>();
    private final String holderHint;
    private final @Nullable String apart;
    private @Nullable String holder;
    private int size;

    /** Constants whose names, and those of their nested classes, are taken from that scope. */
    public StaticFields(NameAllocator names) {
        this(names, "Constants", null);
    }

    /** With a Javadoc text, all of them stand in a nested class of that name, after the methods. */
    public StaticFields(NameAllocator names, String holderHint, @Nullable String apart) {
        this.names = names;
        this.holderHint = holderHint;
        this.apart = apart;
    }

    /** A reference to a constant with that initializer, named after {@code hint}, which is any text. */
    public CodeBlock add(TypeName type, String hint, CodeBlock initializer) {
        String text = text(initializer);
        return references.computeIfAbsent(type + " " + text, key -> {
            int needed = bytes(text);
            if (size > 0 ? size + needed > MAX_INITIALIZER : apart != null) {
                holder = names.claim(holderHint);
                size = 0;
            }
            size += needed;
            FieldSpec.Builder field = FieldSpec.builder(type, names.claim(JavaNames.constant(hint)))
                    .initializer(initializer);
            if (holder == null) {
                fields.add(field.addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .build());
                return CodeBlock.of("$N", fields.get(fields.size() - 1));
            }
            FieldSpec held = field.addModifiers(Modifier.STATIC, Modifier.FINAL).build();
            holders.computeIfAbsent(holder, name -> new ArrayList<>()).add(held);
            return CodeBlock.of("$L.$N", holder, held);
        });
    }

    /** An expression for an unmodifiable list of the texts, however many they are. */
    public CodeBlock strings(String hint, Collection<String> texts) {
        return list(
                ClassName.get(String.class),
                hint,
                texts.stream().map(JavaLiterals::string).toList(),
                false);
    }

    /** An expression for an unmodifiable list of the items, however many they are, optionally one to a line. */
    public CodeBlock list(TypeName itemType, String hint, List<CodeBlock> items, boolean onePerLine) {
        List<CodeBlock> chunks = new ArrayList<>();
        int from = 0;
        int chunkSize = 0;
        for (int i = 0; i < items.size(); i++) {
            chunkSize += bytes(text(items.get(i)));
            if (chunkSize > MAX_EXPRESSION || i == items.size() - 1) {
                chunks.add(listOf(items.subList(from, i + 1), onePerLine));
                from = i + 1;
                chunkSize = 0;
            }
        }
        if (chunks.size() < 2) {
            return chunks.isEmpty() ? listOf(items, false) : chunks.get(0);
        }
        TypeName type = ParameterizedTypeName.get(ClassName.get(List.class), itemType);
        CodeBlock parts =
                chunks.stream().map(chunk -> add(type, hint + " part", chunk)).collect(CodeBlock.joining(",$W"));
        return CodeBlock.of("$T.of($L).flatMap($T::stream).toList()", Stream.class, parts, List.class);
    }

    /** A reference to a constant map with these keys, which is only looked into, so that its order does not matter. */
    public CodeBlock map(TypeName valueType, String hint, Map<String, CodeBlock> entries) {
        TypeName key = ClassName.get(String.class);
        TypeName type = ParameterizedTypeName.get(ClassName.get(Map.class), key, valueType);
        List<CodeBlock> pairs = new TreeMap<>(entries)
                .entrySet().stream()
                        .map(entry -> CodeBlock.of("$L, $L", JavaLiterals.string(entry.getKey()), entry.getValue()))
                        .toList();
        if (pairs.size() <= 10) {
            return add(type, hint, CodeBlock.of("$T.of($L)", Map.class, CodeBlock.join(pairs, ",$W")));
        }
        CodeBlock list = list(
                ParameterizedTypeName.get(ClassName.get(Map.Entry.class), key, valueType),
                hint,
                pairs.stream()
                        .map(pair -> CodeBlock.of("$T.entry($L)", Map.class, pair))
                        .toList(),
                true);
        return add(
                type,
                hint,
                CodeBlock.of(
                        "$1L.stream().collect($2T.toUnmodifiableMap($3T::getKey, $3T::getValue))",
                        list,
                        Collectors.class,
                        Map.Entry.class));
    }

    /** Adds the fields to their class, in the order of their first use. */
    public void addTo(TypeSpec.Builder type) {
        type.addFields(fields);
        holders.forEach((name, held) -> type.addType(TypeSpec.classBuilder(name)
                .addJavadoc("$L\n", Objects.requireNonNullElse(apart, "Further constants."))
                .addAnnotation(Generated.class)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addFields(held)
                .build()));
    }

    private static CodeBlock listOf(List<CodeBlock> items, boolean onePerLine) {
        return onePerLine && items.size() > 1
                ? CodeBlock.of("$T.of(\n$>$>$L$<$<)", List.class, CodeBlock.join(items, ",\n"))
                : CodeBlock.of("$T.of($L)", List.class, CodeBlock.join(items, ",$W"));
    }

    /** Without the line end, JavaPoet would leave out what follows the last place to wrap. */
    static String text(CodeBlock code) {
        return CodeBlock.of("$L\n", code).toString();
    }

    /** At most this much bytecode: each argument and each call takes a few bytes. */
    private static int bytes(String code) {
        return 10 + 8 * (int) code.chars().filter(c -> c == ',' || c == '(').count();
    }
}
