package io.graflo.parquet.internal.read;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/** The pages of one column of one row group, read and unpacked one at a time. */
final class ColumnPages implements PageReader {
    private final ColumnMetaData column;
    private final InputStream in;
    private @Nullable PageHeader ahead;

    ColumnPages(SeekableByteChannel channel, ColumnMetaData column) {
        this.column = column;
        long dictionary = column.getDictionary_page_offset();
        long data = column.getData_page_offset();
        long start = dictionary > 0 && dictionary < data ? dictionary : data;
        in = new FileRegion(channel, start, column.getTotal_compressed_size()).buffered();
    }

    @Override
    public long getTotalValueCount() {
        return column.getNum_values();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        try {
            PageHeader header = Util.readPageHeader(in);
            if (!header.isSetDictionary_page_header()) {
                ahead = header;
                return null;
            }
            DictionaryPageHeader page = header.getDictionary_page_header();
            return new DictionaryPage(
                    unpack(body(header), header.getUncompressed_page_size()),
                    page.getNum_values(),
                    encoding(page.getEncoding()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public DataPage readPage() {
        try {
            while (true) {
                PageHeader header = ahead == null ? Util.readPageHeader(in) : ahead;
                ahead = null;
                byte[] body = body(header);
                if (header.isSetData_page_header()) {
                    return version1(header.getData_page_header(), body, header.getUncompressed_page_size());
                }
                if (header.isSetData_page_header_v2()) {
                    return version2(header.getData_page_header_v2(), body, header.getUncompressed_page_size());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DataPage version1(DataPageHeader page, byte[] body, int size) throws IOException {
        return new DataPageV1(
                unpack(body, size),
                page.getNum_values(),
                size,
                null,
                encoding(page.getRepetition_level_encoding()),
                encoding(page.getDefinition_level_encoding()),
                encoding(page.getEncoding()));
    }

    private DataPage version2(DataPageHeaderV2 page, byte[] body, int size) throws IOException {
        int repetitions = page.getRepetition_levels_byte_length();
        int levels = repetitions + page.getDefinition_levels_byte_length();
        byte[] values = Arrays.copyOfRange(body, levels, body.length);
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(body, 0, repetitions),
                BytesInput.from(body, repetitions, levels - repetitions),
                encoding(page.getEncoding()),
                page.isIs_compressed() ? unpack(values, size - levels) : BytesInput.from(values),
                null);
    }

    private byte[] body(PageHeader header) throws IOException {
        byte[] body = in.readNBytes(header.getCompressed_page_size());
        CRC32 sum = new CRC32();
        sum.update(body);
        if (body.length < header.getCompressed_page_size()
                || (header.isSetCrc() && header.getCrc() != (int) sum.getValue())) {
            throw new IOException("a page of column '" + name() + "' is damaged");
        }
        return body;
    }

    private BytesInput unpack(byte[] packed, int size) throws IOException {
        if (size == 0) {
            return BytesInput.empty();
        }
        return BytesInput.from(
                switch (column.getCodec()) {
                    case UNCOMPRESSED -> packed;
                    case SNAPPY -> Snappy.uncompress(packed);
                    case ZSTD -> Zstd.decompress(packed, size);
                    case GZIP -> read(new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16), size);
                    case BROTLI -> read(new BrotliInputStream(new ByteArrayInputStream(packed)), size);
                    case LZ4_RAW -> Lz4Pages.raw(packed, size);
                    case LZ4 -> Lz4Pages.framed(packed, size);
                    default ->
                        throw new IOException("column '" + name() + "' is compressed with " + column.getCodec()
                                + "; Snappy, Zstd, gzip, LZ4 and Brotli can be read");
                });
    }

    private byte[] read(InputStream unpacked, int size) throws IOException {
        try (unpacked) {
            byte[] page = unpacked.readNBytes(size);
            if (page.length < size || unpacked.read() >= 0) {
                throw new IOException("a page of column '" + name() + "' is damaged");
            }
            return page;
        }
    }

    private String name() {
        return String.join(".", column.getPath_in_schema());
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding encoding) {
        return Encoding.valueOf(encoding.name());
    }
}
