package io.graflo.s3.internal;

import io.graflo.s3.internal.Bucket.Condition;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A directory in a bucket. A commit uploads its files and its {@link CommitPlan} to a hidden folder of its own, and is
 * then made by one write of the <em>head</em>, on the condition that no other run has written that since this one
 * began. After that the files are copied to their places. Whoever finds the head's plan still there finishes it.
 */
final class StagedBucket extends StagedDirectory {
    private static final String VERSION = "graflo bucket commit 1\n";

    /** The folder of a commit starts with its number, which is one more than that of the commit that it builds on. */
    private static final Pattern FOLDER = Pattern.compile("(\\d{1,18})-[0-9a-f-]{36}");

    private static final String HEAD = "head";
    private static final String PLAN = "/plan";

    private final BucketPath root;
    private final BucketPath hidden;
    private final Bucket bucket;
    private final LocalStaging local;

    /** The last commit that this run knows of, or null if there was none. */
    private @Nullable Head head;

    private record Head(String folder, long number, String etag) {}

    private StagedBucket(BucketPath root, BucketPath hidden, LocalStaging local) {
        super(local.folder());
        this.root = root;
        this.hidden = hidden;
        this.local = local;
        bucket = root.getFileSystem().bucket();
    }

    static StagedBucket open(BucketPath root, BucketPath hidden) throws IOException {
        StagedBucket directory = new StagedBucket(root, hidden, LocalStaging.create());
        try {
            directory.head = readHead(hidden);
            directory.settle();
            return directory;
        } catch (RuntimeException e) {
            directory.close();
            throw e;
        }
    }

    static boolean isCommitting(BucketPath hidden) {
        Head head = readHead(hidden);
        return head != null && hidden.getFileSystem().bucket().head(hidden.prefix() + head.folder() + PLAN) != null;
    }

    private static @Nullable Head readHead(BucketPath hidden) {
        Bucket.Text stored = hidden.getFileSystem().bucket().readText(hidden.prefix() + HEAD);
        if (stored == null) {
            return null;
        }
        Matcher folder =
                FOLDER.matcher(stored.text().startsWith(VERSION) ? stored.text().substring(VERSION.length()) : "");
        if (!folder.matches()) {
            throw new RunStoppedException(hidden.child(HEAD) + " is damaged, or was written by a newer GraFlo");
        }
        return new Head(folder.group(), Long.parseLong(folder.group(1)), stored.etag());
    }

    @Override
    public void commit(StagedChanges changes, boolean durable) throws IOException {
        List<Path> contents = new ArrayList<>();
        CommitPlan plan = CommitPlan.of(changes, root, contents);
        if (plan.steps().isEmpty()) {
            return;
        }
        long number = head == null ? 1 : head.number() + 1;
        String folder = number + "-" + UUID.randomUUID();
        String start = hidden.prefix() + folder;
        bucket.writeText(start + PLAN, plan.text(), Condition.NONE);
        if (bucket.writeText(start + PLAN, "", Condition.still("\"0\"")) != null) {
            remove(folder);
            throw new RunStoppedException("cannot write to " + root + ": its server ignores the condition of a write"
                    + " (If-Match), so two runs could overwrite each other; write to a directory and copy that");
        }
        ParallelRequests.forEach(indexes(contents.size()), i -> {
            beforeChange(hidden.child(folder));
            if (contents.get(i) instanceof BucketPath stored) {
                bucket.copy(stored.key(), plan.steps().get(i).size(), start + "/" + i, Condition.NONE);
            } else {
                bucket.upload(contents.get(i), plan.steps().get(i).size(), start + "/" + i);
            }
        });
        writeHead(folder, number);
        settle();
        for (Path file : contents) {
            if (!(file instanceof BucketPath)) {
                Files.deleteIfExists(file);
            }
        }
    }

    private void writeHead(String folder, long number) {
        beforeChange(hidden.child(HEAD));
        String base = head == null ? null : head.etag();
        String etag = null;
        RunStoppedException failure = null;
        try {
            etag = bucket.writeText(hidden.prefix() + HEAD, VERSION + folder, Condition.still(base));
        } catch (RunStoppedException e) {
            failure = e;
        }
        // An answer can be lost, and the client's second attempt is then refused because of its first.
        Head now = etag != null ? new Head(folder, number, etag) : readHead(hidden);
        if (now == null || Objects.equals(base, now.etag())) {
            // The write may yet arrive, so its files stay.
            throw failure != null
                    ? failure
                    : new RunStoppedException(
                            "cannot write to " + root + ": its server refused a conditional write; run again");
        } else if (!now.folder().equals(folder)) {
            remove(folder);
            throw new RunStoppedException("another run has written to " + root
                    + " since this one began, so this commit was not made; run again");
        }
        head = now;
    }

    /** Finishes the head's commit. It can be stopped anywhere, and several runs can do it at once. */
    private void settle() {
        Head last = head;
        if (last != null) {
            String start = hidden.prefix() + last.folder();
            Bucket.Text text = bucket.readText(start + PLAN);
            if (text != null) {
                finish(start, text.text());
            }
            // A run that builds on an earlier commit can no longer make its own.
            List<String> folders = new ArrayList<>();
            bucket.list(hidden.prefix(), object -> {}, folders::add);
            for (String folder : folders) {
                Matcher name = FOLDER.matcher(folder.substring(hidden.prefix().length(), folder.length() - 1));
                if (name.matches() && Long.parseLong(name.group(1)) <= last.number()) {
                    remove(name.group());
                }
            }
        }
        root.getFileSystem().refresh();
    }

    private void finish(String start, String text) {
        CommitPlan plan = CommitPlan.parse(text);
        if (plan == null) {
            throw new RunStoppedException(bucket.url(start + PLAN) + " is damaged");
        }
        try {
            for (CommitPlan.Phase phase : CommitPlan.Phase.values()) {
                ParallelRequests.forEach(indexes(plan.steps().size()), i -> {
                    if (plan.steps().get(i).phase() == phase) {
                        make(plan.steps().get(i), start, i);
                    }
                });
            }
            beforeChange(hidden.child(HEAD));
            bucket.delete(start + PLAN, Condition.NONE);
        } catch (RunStoppedException e) {
            throw new RunStoppedException(e.getMessage() + "; the commit is made, and the next run finishes it", e);
        }
    }

    /** A step is made only on what the plan saw, so a run that has stalled here cannot undo a later commit. */
    private void make(CommitPlan.Step step, String start, int index) {
        String key = root.prefix() + step.name();
        Predicate<Condition> change = when -> step.phase() == CommitPlan.Phase.DELETE
                ? bucket.delete(key, when)
                : bucket.copy(start + "/" + index, step.size(), key, when);
        beforeChange(root.child(step.name()));
        if (!change.test(Condition.still(step.etag()))) {
            // Not every server knows conditions on copies and deletions.
            Bucket.Version now = bucket.head(key);
            boolean isDue = now == null
                    ? step.phase() != CommitPlan.Phase.DELETE
                    : now.etag().equals(step.etag());
            if (isDue && bucket.head(start + PLAN) != null) {
                boolean unused = change.test(Condition.NONE);
            }
        }
    }

    private void remove(String folder) {
        List<String> keys = new ArrayList<>();
        bucket.list(hidden.prefix() + folder + "/", object -> keys.add(object.key()), subfolder -> {});
        ParallelRequests.forEach(keys, key -> bucket.delete(key, Condition.NONE));
    }

    private static List<Integer> indexes(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Override
    public void close() throws IOException {
        local.close();
    }
}
