/** Files, REST APIs and Singer taps as sources, and the graph directory as a store. */
module io.graflo.files {
    requires static org.jspecify;
    requires transitive io.graflo.engine;
    requires java.net.http;
    requires tools.jackson.core;

    uses io.graflo.spi.Decompressor;
    uses io.graflo.spi.FileFormat;
    uses io.graflo.spi.WorkbookReader;

    provides io.graflo.spi.GraphStoreProvider with
            io.graflo.files.directory.DirectoryProvider;
    provides io.graflo.spi.source.Source with
            io.graflo.files.api.ApiSource,
            io.graflo.files.read.FileSource,
            io.graflo.files.singer.SingerSource;
}
