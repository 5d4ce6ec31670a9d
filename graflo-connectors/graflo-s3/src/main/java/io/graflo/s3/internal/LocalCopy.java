package io.graflo.s3.internal;

import io.graflo.spi.RunStoppedException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** The one object that is on disk, for the readers of zip files and workbooks, which know only local files. */
final class LocalCopy {
    private static final Cleaner CLEANER = Cleaner.create();

    private @Nullable Download last;

    private record Download(String key, File file, Cleaner.Cleanable removal) {}

    /** A file with the object's bytes, which stays until another is asked for. */
    synchronized File of(BucketPath object) {
        Download copy = last;
        if (copy == null || !copy.key().equals(object.key())) {
            last = null;
            if (copy != null) {
                copy.removal().clean();
            }
            copy = download(object);
            last = copy;
        }
        return copy.file();
    }

    private Download download(BucketPath object) {
        try (InputStream in = Files.newInputStream(object)) {
            File file = Files.createTempFile("graflo-", ".download").toFile();
            file.deleteOnExit();
            Download copy = new Download(object.key(), file, CLEANER.register(this, file::delete));
            try (OutputStream out = Files.newOutputStream(file.toPath())) {
                in.transferTo(out);
            }
            return copy;
        } catch (IOException e) {
            throw RunStoppedException.of("cannot download " + object, e);
        }
    }
}
