/** The commands, and the interfaces that connectors implement. */
@SuppressWarnings("module") // io.graflo.files is compiled later.
module io.graflo.engine {
    requires static org.jspecify;
    requires transitive io.graflo.runtime;
    requires transitive java.sql;
    requires tools.jackson.core;

    exports io.graflo.build;
    exports io.graflo.cli;
    exports io.graflo.graph;
    exports io.graflo.ingest;
    exports io.graflo.run;
    exports io.graflo.spi;
    exports io.graflo.spi.file;
    exports io.graflo.spi.source;
    exports io.graflo.spi.table;
    exports io.graflo.errorfile to
            io.graflo.files;
    exports io.graflo.ingest.lines to
            io.graflo.files;
    exports io.graflo.json to
            io.graflo.files;
    exports io.graflo.read to
            io.graflo.files;

    uses io.graflo.build.BuildEngine;
    uses io.graflo.ingest.IngestEngine;
    uses io.graflo.spi.GraphStoreProvider;
    uses io.graflo.spi.TableReader;
    uses io.graflo.spi.file.RemoteFiles;
    uses io.graflo.spi.source.Source;
    uses io.graflo.spi.table.TableStoreProvider;
}
