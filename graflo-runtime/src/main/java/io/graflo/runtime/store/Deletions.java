package io.graflo.runtime.store;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.schema.Sync;

/** The rule for a record that deletes its owner, but does not say which. To drop it would lose the deletion. */
public final class Deletions {
    private Deletions() {}

    /** Whether that drop, of a record that deletes, is of the owner for want of an identity. */
    public static boolean lacksOwner(Sync sync, Drop drop) {
        return drop.cause() == Drop.Cause.EMPTY_IDENTITY && drop.subject().equals(sync.owns());
    }

    /** The rejection of such a record. */
    public static Failure withoutOwner(Sync sync, String resource) {
        return Failure.rejection(
                resource,
                "",
                "deleted_when",
                "the record deletes a vertex '" + sync.owns()
                        + "', but gives no identity for it; of a Kafka tombstone, steps can read only _kafka_key");
    }
}
