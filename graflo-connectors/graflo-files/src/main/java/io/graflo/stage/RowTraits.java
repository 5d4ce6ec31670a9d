package io.graflo.stage;

import io.graflo.read.NumberStyle;
import io.graflo.read.Typing;
import io.graflo.spool.Block;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the rows of one block have in common. */
record RowTraits(Typing typing, @Nullable NumberStyle numbers, Block.Provenance provenance) {
    static final RowTraits TYPED = new RowTraits(Typing.TYPED, null, Block.Provenance.PLAIN);

    @Nullable
    String locale() {
        return numbers == null ? null : numbers.tag();
    }

    RowTraits withVersion(@Nullable Long version) {
        return Objects.equals(version, provenance.version())
                ? this
                : new RowTraits(typing, numbers, new Block.Provenance(version, provenance.catchUp()));
    }
}
