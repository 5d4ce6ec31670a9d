package io.graflo.parquet.internal.write;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Column;
import io.graflo.spi.table.TableData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Writes one file. Its bytes depend on the rows alone. */
public final class ParquetWriter {
    private static final byte[] MAGIC = "PAR1".getBytes(StandardCharsets.US_ASCII);

    private static final String CREATOR = "graflo version 1 (build 1)";

    private final FileChannel out;
    private final List<RowGroup> groups = new ArrayList<>();
    private long position;

    private ParquetWriter(FileChannel out) {
        this.out = out;
    }

    /** Whether this class wrote that file, with those columns, so that its row groups can go into another as they are. */
    public static boolean canCopy(FileMetaData footer, List<Column> columns) {
        return CREATOR.equals(footer.getCreated_by()) && footer.getSchema().equals(schema(columns));
    }

    /**
     * Writes the rows, which have at least one column, to a new file.
     *
     * @param copied row groups that come first, by the files that they are in
     */
    public static void write(Path file, Map<Path, List<RowGroup>> copied, TableData data, DraftRowGroups drafts)
            throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            ParquetWriter writer = new ParquetWriter(out);
            writer.put(MAGIC, MAGIC.length);
            for (Map.Entry<Path, List<RowGroup>> from : copied.entrySet()) {
                writer.copy(from.getKey(), from.getValue());
            }
            data.mapGroups(group -> drafts.take(group, data.columns()), writer::add);
            writer.footer(data.columns());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void copy(Path file, List<RowGroup> kept) throws IOException {
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            for (RowGroup group : kept) {
                long start = group.getFile_offset();
                long length = group.getTotal_compressed_size();
                describe(group.deepCopy().getColumns(), start, length, group.getNum_rows());
                for (long done = 0; done < length; ) {
                    long count = in instanceof FileChannel local
                            ? local.transferTo(start + done, length - done, out)
                            : out.transferFrom(in.position(start + done), position + done, length - done);
                    if (count == 0) {
                        throw new IOException(file + " ends early");
                    }
                    done += count;
                }
                position += length;
                out.position(position);
            }
        }
    }

    private void add(EncodedGroup group) {
        describe(
                group.chunks(),
                0,
                group.pages().stream().mapToLong(page -> page.length).sum(),
                group.rows());
        group.pages().forEach(page -> put(page, page.length));
    }

    /** Notes the row group that is written next, whose offsets are as if it began at {@code start}. */
    private void describe(List<ColumnChunk> chunks, long start, long length, long rows) {
        long size = 0;
        for (ColumnChunk chunk : chunks) {
            ColumnMetaData column = chunk.getMeta_data();
            column.setData_page_offset(position - start + column.getData_page_offset());
            if (column.isSetDictionary_page_offset()) {
                column.setDictionary_page_offset(position - start + column.getDictionary_page_offset());
            }
            size += column.getTotal_uncompressed_size();
        }
        groups.add(new RowGroup(chunks, size, rows).setFile_offset(position).setTotal_compressed_size(length));
    }

    private static List<SchemaElement> schema(List<Column> columns) {
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("schema").setNum_children(columns.size()));
        columns.forEach(column -> schema.addAll(new ParquetField(column).elements()));
        return schema;
    }

    private void footer(List<Column> columns) throws IOException {
        long rows = groups.stream().mapToLong(RowGroup::getNum_rows).sum();
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(
                new FileMetaData(1, schema(columns), rows, groups)
                        .setCreated_by(CREATOR)
                        .setColumn_orders(
                                Collections.nCopies(columns.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder()))),
                footer);
        ByteBuilder tail = new ByteBuilder(Long.BYTES);
        tail.putInt(footer.size());
        tail.put(MAGIC, 0, MAGIC.length);
        put(footer.toByteArray(), footer.size());
        put(tail.array(), tail.length());
    }

    private void put(byte[] bytes, int length) {
        try {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes, 0, length); rest.hasRemaining(); ) {
                out.write(rest);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        position += length;
    }
}
