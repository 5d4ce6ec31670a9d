/** What generated code implements and calls. */
module io.graflo.runtime {
    requires static org.jspecify;

    exports io.graflo.runtime;
    exports io.graflo.runtime.binding;
    exports io.graflo.runtime.call;
    exports io.graflo.runtime.cast;
    exports io.graflo.runtime.dataset;
    exports io.graflo.runtime.function;
    exports io.graflo.runtime.input;
    exports io.graflo.runtime.schema;
    exports io.graflo.runtime.store;
    exports io.graflo.runtime.value;
}
