package io.graflo.errorfile;

import io.graflo.errorfile.GzipMembers.Member;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.ZipException;

/**
 * Appends lines to a gzip file that only its owner can read, and keeps the file whole: a write that fails is undone,
 * and a member that a killed process left truncated is rewritten before anything follows it. Several runs may append
 * at once.
 */
public final class GzipAppender {
    /** A file lock excludes other processes only. */
    private static final Object THIS_PROCESS = new Object();

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private final Path path;
    private final UnaryOperator<byte[]> compressor;

    /** The offset up to which the file has been checked. */
    private long checked;

    /** Appends to that file, which is made by the first write. The compressor turns text into one gzip member. */
    public GzipAppender(Path path, UnaryOperator<byte[]> compressor) {
        this.path = path;
        this.compressor = compressor;
    }

    /** Appends whole lines, all or none. */
    public void append(byte[] lines) throws IOException {
        byte[] member = compressor.apply(lines);
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            try (OutputStream device = new FileOutputStream(path.toFile(), true)) {
                device.write(member);
            }
            return;
        }
        synchronized (THIS_PROCESS) {
            boolean created = createIfAbsent();
            try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
                // Closing the file releases the lock.
                file.getChannel().lock();
                repairEnd(file);
                if (isPosix()) {
                    Files.setPosixFilePermissions(path, OWNER_ONLY);
                }
                writeAtEnd(file, member);
                checked = file.length();
            } finally {
                // To most readers an empty file is not gzip.
                if (created && Files.size(path) == 0) {
                    Files.delete(path);
                }
            }
        }
    }

    private boolean isPosix() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private boolean createIfAbsent() throws IOException {
        if (Files.exists(path)) {
            return false;
        }
        Path folder = path.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Set<StandardOpenOption> create = EnumSet.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        (isPosix()
                        ? Files.newByteChannel(path, create, PosixFilePermissions.asFileAttribute(OWNER_ONLY))
                        : Files.newByteChannel(path, create))
                .close();
        return true;
    }

    private void repairEnd(RandomAccessFile file) throws IOException {
        GzipMembers members = new GzipMembers(file);
        if (!members.isGzip()) {
            throw new ZipException("it exists and is not gzip; name another with --errors");
        }
        List<Member> unchecked = members.from(checked <= file.length() ? checked : 0);
        if (unchecked.isEmpty() || unchecked.get(unchecked.size() - 1).whole()) {
            return;
        }
        Member last = unchecked.get(unchecked.size() - 1);
        byte[] completeLines;
        try {
            completeLines = members.text(last).readAllBytes();
        } catch (ZipException e) {
            throw new ZipException(
                    "it is damaged after byte " + last.from() + "; move it away, or name another with" + " --errors");
        }
        file.setLength(last.from());
        if (completeLines.length > 0) {
            writeAtEnd(file, compressor.apply(completeLines));
        }
    }

    private static void writeAtEnd(RandomAccessFile file, byte[] member) throws IOException {
        long end = file.length();
        try {
            file.seek(end);
            file.write(member);
        } catch (IOException e) {
            file.setLength(end);
            throw e;
        }
    }
}
