package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.runtime.DirectedEdge;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.store.EdgeAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes the record of an edge type. */
public final class EdgeEmitter {
    private EdgeEmitter() {}

    /** The record. */
    public static TypeSpec emit(EdgeClass edge, GeneratedTypes types) {
        EdgeType described = edge.type();
        ClassName source = types.vertexName(described.source());
        ClassName target = types.vertexName(described.target());
        List<ParameterSpec> components = new ArrayList<>();
        components.add(RecordParts.component(source, "sourceVertex", "where the edge starts"));
        components.add(RecordParts.component(target, "targetVertex", "where the edge ends"));
        if (edge.kind().carriesRelation()) {
            components.add(RecordParts.component(
                    types.declared(ClassName.get(String.class), false), "relationName", "the relation, or null"));
        }
        for (EdgeSide side : EdgeSide.values()) {
            if (edge.kind().carriesLookup(side)) {
                String end = side.name().toLowerCase(Locale.ROOT);
                String javadoc = "how a store finds the " + end + ", or null if by its identity";
                components.add(RecordParts.component(
                        types.declared(ClassName.get(Lookup.class), false), end + "Lookup", javadoc));
            }
        }

        components.addAll(RecordParts.components(described.properties(), edge.accessors(), types));

        TypeSpec.Builder type = RecordParts.begin(
                        types, edge.name(), types.anyEdge(), summary(described), described.description())
                .addSuperinterface(ParameterizedTypeName.get(ClassName.get(DirectedEdge.class), source, target))
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(components)
                        .build());

        if (!edge.kind().carriesRelation()) {
            type.addMethod(SingletonClass.override(
                            "relationName", types.declared(ClassName.get(String.class), described.relation() != null))
                    .addStatement("return $L", JavaLiterals.scalar(described.relation()))
                    .build());
        }
        return type.addMethod(RecordParts.sendTo(types, edge.sinkMethod()))
                .addMethod(RecordParts.access("edgeAccess", EdgeAccess.class, edge.name(), edge.access()))
                .build();
    }

    private static String summary(EdgeType type) {
        if (type.source() == null || type.target() == null) {
            return "An edge that the schema does not declare, between types that a router chose.";
        }
        return (type.undeclared() ? "An undeclared edge" : "An edge")
                + (type.relation() == null ? "" : " " + CommentText.code(type.relation()))
                + " from " + CommentText.code(type.source()) + " to " + CommentText.code(type.target()) + ".";
    }
}
