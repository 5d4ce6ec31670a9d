package io.graflo.parquet.internal.write;

import io.graflo.spi.file.ByteBuilder;
import io.graflo.spi.table.TableData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    private final OutputStream out;
    private final List<RowGroup> groups = new ArrayList<>();
    private long position;

    private ParquetWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes the rows, which have at least one column, to a new file. */
    public static void write(Path file, TableData data, DraftRowGroups drafts) throws IOException {
        List<ParquetField> fields =
                data.columns().stream().map(ParquetField::new).toList();
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            ParquetWriter writer = new ParquetWriter(out);
            writer.put(MAGIC, MAGIC.length);
            data.mapGroups(group -> drafts.take(group, data.columns()), writer::add);
            writer.footer(fields, data.size());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void add(EncodedGroup group) {
        long size = 0;
        for (ColumnChunk chunk : group.chunks()) {
            ColumnMetaData column = chunk.getMeta_data();
            column.setData_page_offset(position + column.getData_page_offset());
            if (column.isSetDictionary_page_offset()) {
                column.setDictionary_page_offset(position + column.getDictionary_page_offset());
            }
            size += column.getTotal_uncompressed_size();
        }
        groups.add(new RowGroup(group.chunks(), size, group.rows())
                .setFile_offset(position)
                .setTotal_compressed_size(group.bytes().length()));
        put(group.bytes().array(), group.bytes().length());
    }

    private void footer(List<ParquetField> fields, long rows) throws IOException {
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("schema").setNum_children(fields.size()));
        fields.forEach(field -> schema.addAll(field.elements()));
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(
                new FileMetaData(1, schema, rows, groups)
                        .setCreated_by("graflo version 1 (build 1)")
                        .setColumn_orders(
                                Collections.nCopies(fields.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder()))),
                footer);
        ByteBuilder tail = new ByteBuilder(Long.BYTES);
        tail.putInt(footer.size());
        tail.put(MAGIC, 0, MAGIC.length);
        footer.writeTo(out);
        put(tail.array(), tail.length());
    }

    private void put(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        position += length;
    }
}
