package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.plan.FailureSite;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.NumberFields;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.input.ExpectedField;
import io.graflo.runtime.input.Slots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The constants, helper methods and nested classes of the class of a resource or a dataset. */
public final class ClassMembers {
    /** The type of a record or a row. */
    public static final TypeName VIEW = ParameterizedTypeName.get(
            ClassName.get(Map.class), ClassName.get(String.class), WildcardTypeName.subtypeOf(Object.class));
    /** The parameter from which steps read. */
    public static final ParameterSpec RECORD =
            ParameterSpec.builder(VIEW, "record").build();

    static final ParameterSpec CAST = ParameterSpec.builder(Cast.class, "cast").build();
    static final ParameterSpec SINK =
            ParameterSpec.builder(GraphSink.class, "sink").build();

    public final ClassName className;
    final GeneratedTypes types;
    final BoundManifest bound;
    private final NameAllocator staticNames;
    public final StaticFields constants;
    /** Those that only connectors need. They may refer to the others, but never the other way round. */
    public final StaticFields descriptions;

    final DescriptorWriter descriptors;
    private final String resourceName;
    private final Set<String> usersNames;
    private final NameAllocator methodNames = NameAllocator.of(Set.of());
    private final Map<String, MethodSpec> helpers = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> expected = new HashMap<>();
    private final List<TypeSpec> nested = new ArrayList<>();

    /** No variable or constant of the class takes one of {@code usersNames}. */
    public ClassMembers(
            ClassName className,
            String resourceName,
            GeneratedTypes types,
            BoundManifest bound,
            Set<String> usersNames) {
        this.className = className;
        this.resourceName = resourceName;
        this.types = types;
        this.bound = bound;
        this.usersNames = usersNames;
        // A constant would hide a class of its name.
        Set<String> classes = new HashSet<>(usersNames);
        classes.addAll(List.of("UUID", "NAME"));
        staticNames = types.classNames().nested(classes);
        constants = new StaticFields(staticNames, "Steps", "The constants of the steps, and what their failures say.");
        descriptions = new StaticFields(staticNames, "Descriptions", "What only connectors need to know.");
        descriptors = new DescriptorWriter(constants);
    }

    /** The constant that holds the resource's name. */
    public CodeBlock name() {
        return CodeBlock.of("NAME");
    }

    /** A scope for the variables of a method with these parameters. None hides a package or a class. */
    public NameAllocator locals(String... parameters) {
        Set<String> reserved = new HashSet<>(usersNames);
        reserved.addAll(List.of("io", "java", "yield"));
        NameAllocator scope = types.classNames().nested(reserved);
        Arrays.stream(parameters).forEach(scope::claim);
        return scope;
    }

    /** The name of a private static method with that signature and body. Equal ones are written once. A hint starts with a
     * word that no other method does. */
    public String helper(String hint, String javadoc, MethodSpec.Builder method) {
        method.addModifiers(Modifier.PRIVATE, Modifier.STATIC);
        return helpers.computeIfAbsent(method.build().toString(), text -> {
                    TypeName result = method.build().returnType();
                    return method.setName(methodNames.claim(JavaNames.member(hint)))
                            .returns(result)
                            .addJavadoc("$L\n", javadoc)
                            .build();
                })
                .name();
    }

    /** Starts a method for {@link #helper}. */
    public static MethodSpec.Builder method(TypeName result) {
        return MethodSpec.methodBuilder("helper").returns(result);
    }

    /** The constant that describes a step to its failures. */
    CodeBlock step(FailureSite site, String hint) {
        return constants.add(
                ClassName.get(Step.class),
                hint,
                CodeBlock.of(
                        "new $T($T.$L,$W$L,$W$L,$W$L,$W$L,$W$L)",
                        Step.class,
                        Failure.Kind.class,
                        site.kind(),
                        name(),
                        JavaLiterals.string(site.place()),
                        JavaLiterals.string(site.label()),
                        constants.strings(hint, site.inputs()),
                        constants.strings(hint, site.targets())));
    }

    /** The constant for a field that the items of a level should have. */
    CodeBlock expected(String level, List<String> names, @Nullable String identity) {
        int index = expected.computeIfAbsent(Arrays.asList(level, names, identity), key -> expected.size());
        return constants.add(
                ClassName.get(ExpectedField.class),
                (identity == null ? names.get(0) : identity.replace("->", " to ")) + " field",
                descriptors.of(new ExpectedField(index, level, names, identity)));
    }

    /** The top-level fields that the plan reads as numbers. */
    public List<String> numbers(ResourcePlan plan) {
        return NumberFields.of(plan, (call, input) -> NumberParameters.takesNumber(bound.function(call), input));
    }

    /** The constant that numbers these fields. */
    public CodeBlock slots(String hint, List<String> names) {
        return constants.add(
                ClassName.get(Slots.class),
                names.isEmpty() ? "no " + hint : hint,
                CodeBlock.of("$T.of($L)", Slots.class, constants.strings(hint, names)));
    }

    /** A constant set of these texts. */
    public CodeBlock set(String hint, Collection<String> texts) {
        CodeBlock value = texts.size() <= 10
                ? CodeBlock.of("$T.of($L)", Set.class, JavaLiterals.strings(new LinkedHashSet<>(texts)))
                : CodeBlock.of("$T.copyOf($L)", Set.class, constants.strings(hint, texts));
        return constants.add(ParameterizedTypeName.get(Set.class, String.class), hint, value);
    }

    /** The name for a nested class. */
    ClassName nestedName(String hint) {
        return className.nestedClass(staticNames.claim(JavaNames.type(hint)));
    }

    void addNested(TypeSpec.Builder type) {
        addRecord(type.addModifiers(Modifier.STATIC, Modifier.FINAL));
    }

    /** The same for a record, which is static and final without saying so. */
    void addRecord(TypeSpec.Builder type) {
        nested.add(type.addAnnotation(Generated.class)
                .addModifiers(Modifier.PRIVATE)
                .build());
    }

    /** The constant that says what is read of a record, given the fields that are read as numbers. */
    public CodeBlock input(InputPlan plan, List<String> numbers) {
        return new InputEmitter(this, plan).description(numbers);
    }

    /** Adds the method {@code format}, unless the inherited one gives that format. */
    public void addFormat(TypeSpec.Builder type, Format format) {
        if (!format.equals(Format.DEFAULT)) {
            type.addMethod(SingletonClass.getter(
                    "format", ClassName.get(Format.class), new DescriptorWriter(descriptions).of(format)));
        }
    }

    /** Adds the helpers and constants to the class. */
    public TypeSpec.Builder addTo(TypeSpec.Builder type) {
        type.addField(FieldSpec.builder(String.class, "NAME", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(JavaLiterals.string(resourceName))
                .build());
        type.addMethods(helpers.values()).addTypes(nested);
        constants.addTo(type);
        descriptions.addTo(type);
        return type;
    }
}
