package io.graflo.spi.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The renames of one commit of a {@link StagedDirectory}, in order. The first {@link #move} or {@link #remove} is the
 * commit point: if it is made, so are all that follow.
 */
public final class StagedChanges {
    /** A rename, or with no destination a removal. */
    public record Move(Path from, @Nullable Path to) {}

    private final Map<Path, Path> prepared = new LinkedHashMap<>();
    private final List<Move> moves = new ArrayList<>();

    /** None yet. */
    public StagedChanges() {}

    /** The place of each file that {@link #prepare} was given. */
    public Map<Path, Path> prepared() {
        return Collections.unmodifiableMap(prepared);
    }

    /** The moves and removals. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** Whether there is none. */
    public boolean isEmpty() {
        return prepared.isEmpty() && moves.isEmpty();
    }

    /**
     * Puts a staged file in its place before the commit point. If that is not reached, the file is deleted again,
     * unless it has replaced another.
     */
    public StagedChanges prepare(Path staged, Path place) {
        prepared.put(staged, place);
        return this;
    }

    /** Renames a file or folder, in the place of a file that is there. Only a folder's {@code from} may be filled again. */
    public StagedChanges move(Path from, Path to) {
        moves.add(new Move(from, to));
        return this;
    }

    /** Removes a file or folder, if it is there now. A later change may put another in its place. */
    public StagedChanges remove(Path path) {
        if (Files.exists(path)) {
            moves.add(new Move(path, null));
        }
        return this;
    }
}
