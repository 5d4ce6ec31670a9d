package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.table.ColumnCells;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.xerial.snappy.Snappy;

/** Encodes the columns of one row group, one after the other. */
final class ChunkWriter {
    private final ByteBuilder out = new ByteBuilder(1 << 12);
    private final ChunkValues values = new ChunkValues();
    private final ByteBuilder body = new ByteBuilder(1 << 12);
    private final ByteBuilder levels = new ByteBuilder(1 << 12);
    private final ByteBuilder packed = new ByteBuilder(0);
    private long unpackedSize;

    /** All columns so far. */
    ByteBuilder written() {
        return out;
    }

    /** Adds a column. The offsets in the result count from the start of the row group. */
    ColumnMetaData write(ParquetField field, ColumnCells cells, int rows) {
        values.read(field, cells, rows);
        int start = out.length();
        unpackedSize = 0;
        ColumnMetaData column = new ColumnMetaData();
        if (values.usesDictionary) {
            column.setDictionary_page_offset(start);
            page(
                    new PageHeader()
                            .setType(PageType.DICTIONARY_PAGE)
                            .setDictionary_page_header(
                                    new DictionaryPageHeader(values.dictionary.size(), Encoding.PLAIN)),
                    values.dictionary.values());
        }
        column.setData_page_offset(out.length());
        ChunkValues.Page from = new ChunkValues.Page(0, 0, 0);
        for (ChunkValues.Page to : values.pages) {
            dataPage(field, from, to);
            from = to;
        }
        return column.setType(field.physical())
                .setEncodings(
                        values.usesDictionary
                                ? List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY)
                                : List.of(Encoding.PLAIN, Encoding.RLE))
                .setPath_in_schema(field.path())
                .setCodec(CompressionCodec.SNAPPY)
                .setNum_values(values.levels())
                .setTotal_uncompressed_size(unpackedSize)
                .setTotal_compressed_size(out.length() - start)
                .setStatistics(values.statistics());
    }

    private void dataPage(ParquetField field, ChunkValues.Page from, ChunkValues.Page to) {
        body.truncate(0);
        if (field.isList()) {
            levels(values.repetitions, from, to, 1);
        }
        if (field.maxLevel() > 0) {
            levels(values.definitions, from, to, field.maxLevel());
        }
        if (values.usesDictionary) {
            int width = widthOf(Math.max(1, values.dictionary.size() - 1));
            body.put(width);
            BitPacking.hybrid(values.numbers, from.values(), to.values(), width, body);
        } else if (field.physical() == Type.BOOLEAN) {
            BitPacking.pack(values.numbers, from.values(), to.values(), 1, body);
        } else {
            body.put(values.plain.array(), from.bytes(), to.bytes() - from.bytes());
        }
        Encoding encoding = values.usesDictionary ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
        page(
                new PageHeader()
                        .setType(PageType.DATA_PAGE)
                        .setData_page_header(
                                new DataPageHeader(to.levels() - from.levels(), encoding, Encoding.RLE, Encoding.RLE)),
                body);
    }

    private void levels(int[] all, ChunkValues.Page from, ChunkValues.Page to, int highest) {
        levels.truncate(0);
        BitPacking.hybrid(all, from.levels(), to.levels(), widthOf(highest), levels);
        body.putSized(levels.array(), 0, levels.length());
    }

    private static int widthOf(int highest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highest);
    }

    private void page(PageHeader header, ByteBuilder content) {
        try {
            packed.truncate(0);
            packed.extend(Snappy.maxCompressedLength(content.length()));
            int size = Snappy.compress(content.array(), 0, content.length(), packed.array(), 0);
            ByteArrayOutputStream head = new ByteArrayOutputStream();
            Util.writePageHeader(
                    header.setUncompressed_page_size(content.length()).setCompressed_page_size(size), head);
            out.put(head.toByteArray(), 0, head.size());
            out.put(packed.array(), 0, size);
            unpackedSize += head.size() + content.length();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
