package io.graflo.build.stage;

/** Where a chunk starts, which is known once the chunks before it are done, and before any later stage has its rows. */
final class SourceChunk {
    final String source;
    RowTraits traits;
    long records;
    long lines;

    SourceChunk(String source, RowTraits traits) {
        this.source = source;
        this.traits = traits;
    }
}
