package io.graflo.parquet.internal.read;

import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** The rows of one file. It holds one page of each column that is read. */
final class ParquetRows implements Rows {
    private static final int TAIL = 8;

    private final Path file;
    private final SeekableByteChannel channel;
    private final long size;
    private final List<RowGroup> allGroups;
    private final Iterator<RowGroup> groups;
    private final List<String> names;
    private final List<SchemaElement> schema;
    private List<SchemaNode> nodes;
    private boolean[] read;
    private long leftInGroup;

    ParquetRows(Path file, SeekableByteChannel channel) throws IOException {
        this.file = file;
        this.channel = channel;
        FileMetaData footer = footer(channel);
        size = footer.getNum_rows();
        allGroups = footer.getRow_groups();
        groups = allGroups.iterator();
        schema = footer.getSchema();
        SchemaNode.Struct root = new SchemaReader(schema, false).root();
        names = root.names();
        nodes = root.fields();
        read = new boolean[names.size()];
        Arrays.fill(read, true);
    }

    static FileMetaData footer(SeekableByteChannel channel) throws IOException {
        long end = channel.size() - TAIL;
        byte[] tail = end < 0 ? new byte[TAIL] : new FileRegion(channel, end, TAIL).readNBytes(TAIL);
        String magic = new String(tail, 4, 4, StandardCharsets.ISO_8859_1);
        if (magic.equals("PARE")) {
            throw new IOException("it is encrypted");
        }
        int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (!magic.equals("PAR1") || length <= 0 || length > end) {
            throw new IOException("it has no footer, so it is truncated or of another format");
        }
        return Util.readFileMetaData(new FileRegion(channel, end - length, length).buffered());
    }

    static RunStoppedException unreadable(Path file, Exception cause) {
        if (cause instanceof RunStoppedException stopped) {
            return stopped;
        }
        Throwable fault = cause instanceof UncheckedIOException unchecked ? unchecked.getCause() : cause;
        String reason = fault instanceof IOException ? fault.getMessage() : "it is damaged (" + fault + ")";
        return new RunStoppedException("cannot read " + file + " as Parquet: " + reason, cause);
    }

    @Override
    public List<String> columns() {
        return names;
    }

    @Override
    public void keepJsonSpelling() {
        try {
            nodes = new SchemaReader(schema, true).root().fields();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    @Override
    public List<Long> starts() {
        List<Long> starts = new ArrayList<>();
        long row = 0;
        for (RowGroup group : allGroups) {
            if (row > 0) {
                starts.add(row);
            }
            row += group.getNum_rows();
        }
        return starts;
    }

    @Override
    public void startAt(long row) {
        for (long passed = 0; passed < row; ) {
            passed += groups.next().getNum_rows();
        }
    }

    @Override
    public boolean skipAllBut(boolean[] wanted) {
        read = wanted.clone();
        return true;
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        try {
            while (leftInGroup == 0) {
                if (!groups.hasNext()) {
                    return null;
                }
                start(groups.next());
            }
            leftInGroup--;
            @Nullable Object[] values = new Object[read.length];
            for (int i = 0; i < values.length; i++) {
                if (read[i]) {
                    values[i] = nodes.get(i).read();
                }
            }
            return values;
        } catch (RuntimeException e) {
            throw unreadable(file, e);
        }
    }

    private void start(RowGroup group) {
        leftInGroup = group.getNum_rows();
        for (int i = 0; i < read.length && leftInGroup > 0; i++) {
            if (read[i]) {
                for (LeafColumn leaf : nodes.get(i).leaves()) {
                    leaf.start(channel, group);
                }
            }
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }
}
