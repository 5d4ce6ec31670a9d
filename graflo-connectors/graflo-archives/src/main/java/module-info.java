/** Files that are packed with bzip2 or Zstandard. */
module io.graflo.archives {
    requires static org.jspecify;
    requires com.github.luben.zstd_jni;
    requires io.graflo.engine;
    requires org.apache.commons.compress;

    provides io.graflo.spi.Decompressor with
            io.graflo.archives.Bzip2Decompressor,
            io.graflo.archives.ZstdDecompressor;
}
