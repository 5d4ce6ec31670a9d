package io.graflo.errorfile;

import io.graflo.errorfile.GzipMembers.Member;
import io.graflo.spi.file.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** The text of an error file, gzipped or unpacked, without the lines that an unfinished write left incomplete. */
final class ErrorFileText extends BulkInputStream {
    private final RandomAccessFile file;
    private final GzipMembers members;
    private final Iterator<Member> rest;
    private final long truncated;
    private InputStream current = nullInputStream();

    private ErrorFileText(RandomAccessFile file, GzipMembers members) throws IOException {
        this.file = file;
        this.members = members;
        List<Member> all = members.from(0);
        rest = all.iterator();
        truncated = all.stream().filter(member -> !member.whole()).count();
    }

    static InputStream open(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            return Files.newInputStream(path);
        }
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
        try {
            GzipMembers members = new GzipMembers(file);
            if (members.isGzip()) {
                return new ErrorFileText(file, members);
            }
        } catch (IOException e) {
            file.close();
            throw e;
        }
        file.close();
        return Files.newInputStream(path);
    }

    /** Whether a write to it was not finished. */
    boolean isTruncated() {
        return truncated > 0;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = current.read(bytes, offset, length);
        while (read < 0 && rest.hasNext()) {
            current.close();
            current = members.text(rest.next());
            read = current.read(bytes, offset, length);
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        current.close();
        file.close();
    }
}
