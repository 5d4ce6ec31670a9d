package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.bind.TableMethod;
import io.graflo.codegen.bind.TableType.Holder;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.call.JavaValues;
import io.graflo.codegen.emit.call.RecordConstruction;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.plan.dataset.IgnorePlanner;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.call.Arguments;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.PipelineTrace;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the direct call of a user's method over tables, with the conversions to and from its row types. */
final class TableCallWriter {
    private final TableMethod method;
    private final ClassMembers members;
    private final GeneratedTypes types;
    private final Set<String> suppressions = new TreeSet<>();

    TableCallWriter(TableMethod method, ClassMembers members, GeneratedTypes types) {
        this.method = method;
        this.members = members;
        this.types = types;
        suppressions.addAll(method.method().deprecations());
        method.classes().forEach(type -> suppressions.addAll(type.deprecations()));
    }

    /** The method behind a batch stage. */
    MethodSpec batch(String name) {
        TableMethod.Input input = method.inputs().get(0);
        TypeName rows =
                ParameterizedTypeName.get(ClassName.get(List.class), WildcardTypeName.subtypeOf(ClassMembers.VIEW));
        return MethodSpec.methodBuilder(name)
                .addJavadoc("Calls $L on copies of the rows.\n", CommentText.code(method.label()))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(ParameterizedTypeName.get(ClassName.get(List.class), ClassMembers.VIEW))
                .addParameter(rows, "batch")
                .addException(Exception.class)
                .addStatement(
                        "$L",
                        declare(
                                "rows",
                                input,
                                input.type().row() instanceof RowType.Maps
                                        ? CodeBlock.of("batch.stream()")
                                        : CodeBlock.of("batch.stream().map($T::copy)", Arguments.class)))
                .addStatement("$L", result("result", List.of("rows")))
                .addStatement("return $L.toList()", rows(method.outputs().get(0), CodeBlock.of("result")))
                .addAnnotations(WarningSuppressions.of(suppressions))
                .build();
    }

    /** The method {@code run} of a derived dataset, each of whose results loses what its table ignores. */
    MethodSpec run(List<TableModel> tables) {
        MethodSpec.Builder run = SingletonClass.override("run", TypeName.VOID)
                .addParameter(Derived.Tables.class, "tables")
                .addException(Exception.class);
        NameAllocator locals = members.locals("tables", "result", "record");
        List<String> arguments = new ArrayList<>();
        for (JavaMethod.Parameter parameter : method.method().parameters()) {
            String name = locals.claim(JavaNames.member(Objects.requireNonNullElse(parameter.name(), "input")));
            run.addStatement("$L", read(name, method.inputs().get(parameter.position()), parameter.type()));
            arguments.add(name);
        }
        run.addStatement("$L", result("result", arguments));
        for (int i = 0; i < tables.size(); i++) {
            TableMethod.Result output = method.outputs().get(i);
            CodeBlock table = CodeBlock.of("result");
            JavaAccessor component = output.component();
            if (component != null) {
                suppressions.addAll(component.deprecations());
                table = required(
                        CodeBlock.of("result.$L", component.member()),
                        " returned null for '" + component.property() + "'");
            }
            if (output.type().holder() == Holder.FRAME) {
                run.addStatement("tables.writeFrame($L, $L)", JavaLiterals.string(output.table()), table);
            } else {
                run.addStatement(
                        "tables.write($L,$W$L$L)",
                        JavaLiterals.string(output.table()),
                        rows(output, table),
                        ignoring(tables.get(i), locals, run));
            }
        }
        return run.addAnnotations(WarningSuppressions.of(suppressions)).build();
    }

    /** What to append to a stream of the table's rows. */
    private CodeBlock ignoring(TableModel table, NameAllocator locals, MethodSpec.Builder run) {
        if (table.ignored().isEmpty()) {
            return CodeBlock.of("");
        }
        CodeBlock.Builder code = CodeBlock.builder();
        CodeBlock row = ActionWriter.ignoring(IgnorePlanner.of(table, List.of()), CodeBlock.of("trace"), members, code);
        MethodSpec.Builder helper = ClassMembers.method(ClassMembers.VIEW)
                .addParameter(ClassMembers.RECORD)
                .addParameter(PipelineTrace.class, "trace")
                .addCode(code.addStatement("return $L", row).build());
        String trace = locals.claim(JavaNames.member(table.name().text() + " trace"));
        run.addStatement("$1T $2L = new $1T()", PipelineTrace.class, trace);
        return CodeBlock.of(
                "$Z.map(record -> $L(record, $L))",
                members.helper("ignore", "Drops what is to become no column.", helper),
                trace);
    }

    private CodeBlock read(String name, TableMethod.Input input, JavaType declared) {
        CodeBlock table = JavaLiterals.scalar(input.table());
        if (input.type().holder() == Holder.SESSION) {
            return CodeBlock.of("$1T $2L = ($1T) tables.session()", declared.name(), name);
        } else if (input.type().holder() == Holder.FRAME) {
            suppressions.add("unchecked");
            return CodeBlock.of("$1T $2L = ($1T) tables.readFrame($3L)", declared.name(), name, table);
        }
        return declare(name, input, CodeBlock.of("tables.read($L)", table));
    }

    /** Declares the variable for an argument, from a stream of rows. A list is one that the method may change. */
    private CodeBlock declare(String name, TableMethod.Input input, CodeBlock stream) {
        RowType row = Objects.requireNonNull(input.type().row());
        TypeName type;
        CodeBlock convert;
        if (row instanceof RowType.Generated generated) {
            type = types.row(generated);
            convert = CodeBlock.of("$T::from", type);
        } else if (row instanceof RowType.Own own) {
            type = own.type().name();
            convert = CodeBlock.of("$T::$L", members.className, toRecord(own, Objects.requireNonNull(input.table())));
        } else {
            type = ((RowType.Maps) row).name();
            convert = CodeBlock.of("$T::copy", Arguments.class);
        }
        return input.type().holder() == Holder.STREAM
                ? CodeBlock.of("$T<$T> $L =$W$L.map($L)", Stream.class, type, name, stream, convert)
                : CodeBlock.of(
                        "$T<$T> $L =$Wnew $T<>($L.map($L).toList())",
                        List.class,
                        type,
                        name,
                        ArrayList.class,
                        stream,
                        convert);
    }

    /** The result's type may hold wildcards and type variables, so it is left to javac. */
    private CodeBlock result(String name, List<String> arguments) {
        CodeBlock call =
                CodeBlock.of("$T.$L($L)", method.owner().name(), method.method().name(), String.join(", ", arguments));
        return CodeBlock.of("var $L = $L", name, required(call, " returned null"));
    }

    private CodeBlock required(CodeBlock value, String fault) {
        return CodeBlock.of(
                "$T.requireNonNull($L,$W$L)", Objects.class, value, JavaLiterals.string(method.label() + fault));
    }

    private CodeBlock rows(TableMethod.Result output, CodeBlock table) {
        RowType type = output.type().row();
        CodeBlock row = required(CodeBlock.of("row"), " returned null for a row");
        CodeBlock map = type instanceof RowType.Generated
                ? CodeBlock.of("$L.toMap()", row)
                : type instanceof RowType.Own own
                        ? CodeBlock.of("$L($L)", toRow(own), row)
                        : CodeBlock.of("$T.copy($L)", Arguments.class, row);
        return CodeBlock.of(
                "$L$L$Z.<$T>map(row -> $L)",
                table,
                output.type().holder() == Holder.LIST ? ".stream()" : "",
                ClassMembers.VIEW,
                map);
    }

    private String toRecord(RowType.Own record, String table) {
        RecordConstruction construction = RecordConstruction.of(record, table, members.constants, members.locals());
        return members.helper(
                "record of " + table,
                "A row of " + CommentText.code(table) + " as the method's record.",
                ClassMembers.method(record.type().name())
                        .addAnnotations(WarningSuppressions.of(construction.suppressions()))
                        .addParameter(ClassMembers.VIEW, "row")
                        .addStatement("return $L", construction.expression()));
    }

    private String toRow(RowType.Own record) {
        Set<String> warnings = new TreeSet<>(record.type().deprecations());
        record.components().forEach(component -> warnings.addAll(component.deprecations()));
        CodeBlock entries = record.components().stream()
                .map(component -> CodeBlock.of(
                        "$L, $L",
                        JavaLiterals.string(RowType.Own.column(component)),
                        JavaValues.toValue(component.type(), CodeBlock.of("row.$L", component.member()))))
                .collect(CodeBlock.joining(",\n"));
        return members.helper(
                "columns of " + record.type().name().simpleName(),
                "The record's components under their columns' names.",
                ClassMembers.method(ClassMembers.VIEW)
                        .addAnnotations(WarningSuppressions.of(warnings))
                        .addParameter(record.type().name(), "row")
                        .addStatement("return $T.mapOf(\n$L)", Values.class, entries));
    }
}
