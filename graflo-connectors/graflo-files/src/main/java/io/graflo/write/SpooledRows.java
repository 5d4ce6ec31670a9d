package io.graflo.write;

import io.graflo.spool.Block;
import java.io.Serial;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A block of a writer's rows, or else a page of its quarantine, on its way to another writer of the same run. */
public final class SpooledRows implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    final Block.@Nullable Packed block;
    final byte[] quarantined;

    SpooledRows(Block block) {
        this.block = new Block.Packed(block);
        quarantined = new byte[0];
    }

    SpooledRows(byte[] quarantined) {
        block = null;
        this.quarantined = quarantined;
    }
}
