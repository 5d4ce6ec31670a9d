package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StaticFields;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lends a dataset's class what a resource's has: its transforms, its filters, and the constants and helpers behind them. */
public final class SharedSteps {
    /** The type of a row. */
    public static final TypeName ROW = ClassMembers.VIEW;

    /** The parameter from which steps read. */
    public static final ParameterSpec RECORD =
            ParameterSpec.builder(ROW, "record").build();

    private final ClassMembers members;

    /** For the class of the dataset of that name, in which no variable or constant takes one of {@code reserved}. */
    public SharedSteps(
            ClassName className, String name, GeneratedTypes types, BoundManifest bound, Set<String> reserved) {
        members = new ClassMembers(className, name, types, bound, reserved);
    }

    /**
     * The code of a run of transforms.
     *
     * @param statements they read {@link #RECORD}, and leave the failures in the variable {@code cast}
     * @param view an expression for the final view
     * @param pairs one for the list of {@code dress} pairs, or null if there can be none
     */
    public record Transformed(
            CodeBlock statements, CodeBlock view, @Nullable CodeBlock pairs) {}

    /** Writes the transforms of a plan. */
    public Transformed transforms(ResourcePlan plan) {
        LevelEmitter top = LevelEmitter.top(members, plan.input(), plan.transforms());
        CodeBlock statements =
                ResourceEmitter.run(members, top.frame(), "transform frame", List.of(RECORD, ClassMembers.CAST));
        String owner = top.frame().isSplit() ? "frame." : "";
        return new Transformed(
                statements,
                top.values().from(owner, plan.view()).code(),
                plan.pairs() == null
                        ? null
                        : top.values().from(owner, plan.pairs()).code());
    }

    /** Whether a filter holds, given the expression for each of the fields that it tests. */
    public CodeSnippet holds(Condition filter, List<Property> fields, List<CodeSnippet> values) {
        VertexType row = new VertexType("row", fields, new Identity(Identity.Mode.SCHEMALESS, List.of()));
        return new FilterEmitter(members, false).holds(filter, row, values::get);
    }

    /** The constant that says what is read of a record. */
    public CodeBlock input(InputPlan plan) {
        return input(plan, List.of());
    }

    /** The same, given the fields that are read as numbers. */
    public CodeBlock input(InputPlan plan, List<String> numbers) {
        return new InputEmitter(members, plan).description(numbers);
    }

    /** The fields of a row that a run of transforms reads as numbers. */
    public List<String> numbers(ResourcePlan run) {
        return members.numbers(run);
    }

    /** The class that is being written. */
    public ClassName className() {
        return members.className;
    }

    /** The constant that holds the dataset's name. */
    public CodeBlock name() {
        return members.name();
    }

    /** The constants that only connectors need. */
    public StaticFields descriptions() {
        return members.descriptions;
    }

    /** The constants of the steps. */
    public StaticFields constants() {
        return members.constants;
    }

    /** The constant that numbers these fields. */
    public CodeBlock slots(String hint, List<String> names) {
        return members.slots(hint, names);
    }

    /** A constant set of these texts. */
    public CodeBlock set(String hint, Collection<String> texts) {
        return members.set(hint, texts);
    }

    /** A scope for the variables of a method with these parameters. */
    public NameAllocator locals(String... parameters) {
        return members.locals(parameters);
    }

    /** The name of a private static method with that signature and body. Equal ones are written once. */
    public String helper(String hint, String javadoc, MethodSpec.Builder method) {
        return members.helper(hint, javadoc, method);
    }

    /** Adds the helpers and constants to the class. */
    public void addTo(TypeSpec.Builder type) {
        members.addTo(type);
    }
}
