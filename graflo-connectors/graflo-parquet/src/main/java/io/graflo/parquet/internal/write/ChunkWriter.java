package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.table.ColumnCells;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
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

/** Encodes the columns of one row group, a page at a time, so that only one page is ever held uncompressed. */
final class ChunkWriter {
    private final List<byte[]> pages = new ArrayList<>();
    private final ChunkValues values = new ChunkValues();
    private final ByteBuilder body = new ByteBuilder(1 << 12);
    private final ByteBuilder levels = new ByteBuilder(1 << 12);
    private final ByteBuilder packed = new ByteBuilder(0);
    private long length;
    private long unpackedSize;

    /** The pages of all columns so far. */
    List<byte[]> written() {
        return pages;
    }

    /** Adds a column. The offsets in the result count from the start of the row group. */
    ColumnMetaData write(ParquetField field, ColumnCells cells, int rows) {
        values.startChunk(field);
        long start = length;
        int first = pages.size();
        unpackedSize = 0;
        boolean anyNumbered = false;
        for (int done = 0; done < rows; ) {
            done += values.readPage(field, cells, rows - done);
            // Once the dictionary gives up, the later pages are plain.
            boolean numbered = values.usesDictionary && values.values > 0;
            pages.add(dataPage(field, numbered));
            anyNumbered |= numbered;
        }
        ColumnMetaData column = new ColumnMetaData().setData_page_offset(start);
        if (anyNumbered) {
            PageHeader header = new PageHeader()
                    .setType(PageType.DICTIONARY_PAGE)
                    .setDictionary_page_header(new DictionaryPageHeader(values.dictionary.size(), Encoding.PLAIN));
            pages.add(first, page(header, values.dictionary.values()));
            column.setDictionary_page_offset(start).setData_page_offset(start + pages.get(first).length);
        }
        return column.setType(field.physical())
                .setEncodings(
                        anyNumbered
                                ? List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY)
                                : List.of(Encoding.PLAIN, Encoding.RLE))
                .setPath_in_schema(field.path())
                .setCodec(CompressionCodec.SNAPPY)
                .setNum_values(values.chunkLevels)
                .setTotal_uncompressed_size(unpackedSize)
                .setTotal_compressed_size(length - start)
                .setStatistics(values.statistics());
    }

    private byte[] dataPage(ParquetField field, boolean numbered) {
        body.truncate(0);
        if (field.isList()) {
            levels(values.repetitions, 1);
        }
        if (field.maxLevel() > 0) {
            levels(values.definitions, field.maxLevel());
        }
        if (numbered) {
            int width = widthOf(Math.max(1, values.dictionary.size() - 1));
            body.put(width);
            BitPacking.hybrid(values.numbers, 0, values.values, width, body);
        } else if (field.physical() == Type.BOOLEAN) {
            BitPacking.pack(values.numbers, 0, values.values, 1, body);
        } else {
            body.put(values.plain.array(), 0, values.plain.length());
        }
        Encoding encoding = numbered ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
        return page(
                new PageHeader()
                        .setType(PageType.DATA_PAGE)
                        .setData_page_header(new DataPageHeader(values.levels, encoding, Encoding.RLE, Encoding.RLE)),
                body);
    }

    private void levels(int[] all, int highest) {
        levels.truncate(0);
        BitPacking.hybrid(all, 0, values.levels, widthOf(highest), levels);
        body.putSized(levels.array(), 0, levels.length());
    }

    private static int widthOf(int highest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highest);
    }

    private byte[] page(PageHeader header, ByteBuilder content) {
        try {
            packed.truncate(0);
            packed.extend(Snappy.maxCompressedLength(content.length()));
            int size = Snappy.compress(content.array(), 0, content.length(), packed.array(), 0);
            ByteArrayOutputStream head = new ByteArrayOutputStream();
            Util.writePageHeader(
                    header.setUncompressed_page_size(content.length()).setCompressed_page_size(size), head);
            byte[] page = Arrays.copyOf(head.toByteArray(), head.size() + size);
            System.arraycopy(packed.array(), 0, page, head.size(), size);
            length += page.length;
            unpackedSize += head.size() + content.length();
            return page;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
