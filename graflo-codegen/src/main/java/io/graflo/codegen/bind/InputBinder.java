package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.flow.ReadNames;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.DescendStep;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.JavaType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves one resource's declared input. */
final class InputBinder {
    private final JavaSymbols symbols;
    private final ReadNames mentions;
    private final Diagnostics diagnostics;
    private final Map<JavaClass, Predicate<String>> reads = new HashMap<>();

    /** The names in paths, which may lead to any of the classes. */
    private final Set<String> inPaths = new HashSet<>();

    /** The generic classes that hold a record or a bean as a type argument that generated code cannot write. */
    private final Set<JavaClass> wrappers = new HashSet<>();

    InputBinder(JavaSymbols symbols, ReadNames mentions, Diagnostics diagnostics) {
        this.symbols = symbols;
        this.mentions = mentions;
        this.diagnostics = diagnostics;
    }

    /** The input, or null if the resource declares none or one with a fault. */
    @Nullable
    InputType bind(ResourceModel resource) {
        if (resource.input() instanceof DeclaredInput.FieldList list) {
            return new InputType.Listed(list.fields());
        }
        if (!(resource.input() instanceof DeclaredInput.JavaClass declared)) {
            return null;
        }
        SourceToken name = declared.name();
        JavaClass root = symbols.findApplied(name.text());
        String obstacle = root == null ? "cannot be found" : obstacle(root);
        if (root == null || obstacle != null) {
            diagnostics.report(
                    DiagnosticCode.INVALID_INPUT,
                    name.span(),
                    "input class '" + name.text() + "' " + obstacle,
                    root == null ? FunctionFinder.nearClass(symbols, name.text()) : null);
            return null;
        }
        Set<String> converted = resource.types().stream()
                .flatMap(step -> step.calls().stream())
                .map(call -> call.inputs().get(0).text())
                .collect(Collectors.toSet());
        SyncModel sync = resource.sync();
        reads.put(
                root,
                field -> converted.contains(field)
                        || (sync != null && sync.fields().contains(field)));
        inPaths.addAll(mentions.inPaths(resource.pipeline()));
        collectReads(resource.pipeline(), root);
        return new InputType.Own(classesFrom(root, name.span()));
    }

    private @Nullable String obstacle(JavaClass type) {
        if (type.barrier() != null) {
            return type.barrier();
        } else if (type.inJdk()
                || Stream.of(Map.class, Collection.class, Enum.class, Number.class, CharSequence.class)
                        .anyMatch(type::isA)) {
            return "is not a record or a bean";
        }
        return symbols.accessors(type).isEmpty()
                ? "has no components, getters or public fields; those that Lombok adds cannot be seen"
                : null;
    }

    private @Nullable JavaClass nestedIn(JavaAccessor accessor) {
        JavaClass leaf = symbols.applied(accessor.type().leaf());
        return leaf != null && obstacle(leaf) == null ? leaf : null;
    }

    /** Notes what each level reads of the class that it visits. */
    private void collectReads(PipelineLevel level, JavaClass type) {
        reads.merge(type, mentions.ofInput(level), Predicate::or);
        for (DescendStep descend : level.descends()) {
            SourceToken key = descend.key();
            if (key == null && !descend.anyKey()) {
                collectReads(descend.level(), type);
                continue;
            }
            symbols.accessors(type).stream()
                    .filter(accessor -> key == null || spellings(accessor).contains(key.text()))
                    .map(accessor -> follow(accessor, type, descend))
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList()
                    .forEach(nested -> collectReads(descend.level(), nested));
        }
    }

    /** The class that a descend reaches through the accessor, if it is a record or a bean. */
    private @Nullable JavaClass follow(JavaAccessor accessor, JavaClass owner, DescendStep descend) {
        JavaType leaf = accessor.type().leaf();
        JavaClass nested = nestedIn(accessor);
        if (nested == null && wrappers.contains(owner) && leaf.is(Object.class)) {
            diagnostics.report(
                    DiagnosticCode.INVALID_INPUT,
                    descend.place().span(),
                    "cannot descend into '" + accessor.property() + "' of "
                            + owner.name().simpleName() + ": its class is a type argument",
                    "declare it in a record or bean that is not generic, with the class of its items");
        } else if (nested != null
                && nested.typeParameters() > 0
                && nested.applied() == null
                && (wrappers.contains(owner)
                        || leaf.arguments().stream()
                                .map(argument -> argument.leaf().declaration())
                                .anyMatch(argument -> argument != null && obstacle(argument) == null))) {
            wrappers.add(nested);
        }
        return nested;
    }

    private static List<String> spellings(JavaAccessor accessor) {
        return accessor.alias() != null
                ? List.of(accessor.alias())
                : Stream.of(accessor.property(), NameMapping.snake(accessor.property()))
                        .distinct()
                        .toList();
    }

    private List<InputType.OwnClass> classesFrom(JavaClass root, SourceSpan span) {
        List<InputType.OwnClass> classes = new ArrayList<>();
        Set<JavaClass> seen = new HashSet<>(Set.of(root));
        Deque<JavaClass> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            InputType.OwnClass own = fieldsOf(pending.remove(), span);
            classes.add(own);
            own.fields().stream()
                    .map(InputType.OwnField::nested)
                    .filter(nested -> nested != null && seen.add(nested))
                    .forEach(pending::add);
        }
        return classes;
    }

    private InputType.OwnClass fieldsOf(JavaClass type, SourceSpan span) {
        List<JavaAccessor> accessors = symbols.accessors(type);
        Predicate<String> read = reads.getOrDefault(type, name -> false).or(inPaths::contains);
        Set<String> taken = new HashSet<>();
        for (JavaAccessor accessor : accessors) {
            String name = spellings(accessor).get(0);
            if (!taken.add(name)) {
                diagnostics.report(
                        DiagnosticCode.INVALID_INPUT,
                        span,
                        "class " + type.name() + " has two fields named '" + name + "'; change a @Name");
            }
        }
        List<InputType.OwnField> fields = new ArrayList<>();
        for (JavaAccessor accessor : accessors) {
            List<String> spellings = spellings(accessor);
            String own = spellings.get(0);
            List<String> names = spellings.stream()
                    .filter(name -> read.test(name) && (name.equals(own) || taken.add(name)))
                    .toList();
            fields.add(new InputType.OwnField(names.isEmpty() ? List.of(own) : names, accessor, nestedIn(accessor)));
        }
        return new InputType.OwnClass(type, fields);
    }
}
