package io.graflo.runtime.value;

import org.jspecify.annotations.Nullable;

/** Values that together identify something, compared as identities are. */
public final class Key {
    private final @Nullable Object[] parts;

    /** A key of these parts. The array is not copied. */
    public Key(@Nullable Object... parts) {
        this.parts = parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Key key) || key.parts.length != parts.length) {
            return false;
        }
        for (int i = 0; i < parts.length; i++) {
            if (!ValueComparisons.sameIdentity(parts[i], key.parts[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Object part : parts) {
            hash = 31 * hash + ValueComparisons.identityHash(part);
        }
        return hash;
    }
}
