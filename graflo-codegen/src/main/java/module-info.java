/** Manifest text in; diagnostics, sources and the report out. */
@SuppressWarnings("requires-automatic")
module io.graflo.codegen {
    requires static org.jspecify;
    requires com.palantir.javapoet;
    requires io.graflo.runtime;
    requires jdk.compiler;
    requires org.eclipse.elk.alg.layered;
    requires org.eclipse.elk.core;
    requires org.eclipse.elk.graph;
    requires org.yaml.snakeyaml;

    exports io.graflo.codegen;
    exports io.graflo.codegen.diagnostic;
}
