package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the rows of one block have in common. */
record RowTraits(ValueTyping typing, @Nullable NumberStyle numbers, SpoolBlock.Provenance provenance) {
    static final RowTraits TYPED = new RowTraits(ValueTyping.TYPED, null, SpoolBlock.Provenance.PLAIN);

    @Nullable
    String locale() {
        return numbers == null ? null : numbers.tag();
    }

    RowTraits withVersion(@Nullable Long version) {
        return Objects.equals(version, provenance.version())
                ? this
                : new RowTraits(typing, numbers, new SpoolBlock.Provenance(version, provenance.catchUp()));
    }
}
