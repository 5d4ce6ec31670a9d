package io.graflo.build.write;

import io.graflo.runtime.input.Views;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a record the 64 bits by which a later run knows it. They are stored, so the function must not change. */
public final class Fingerprints {
    /** Stands for no fingerprint. */
    public static final long NONE = 0;

    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Fingerprints() {}

    /** That of a value. The order of a map's fields, the case of their names and empty fields do not count. */
    public static long of(@Nullable Object value) {
        if (value instanceof Map<?, ?>) {
            long[] sum = {1};
            Views.forEach(Views.of(value), (name, field) -> {
                if (field != null && !field.equals("")) {
                    sum[0] += combine(of(name.toLowerCase(Locale.ROOT)), of(field));
                }
            });
            return mix(sum[0]);
        }
        long hash = FNV_OFFSET;
        if (value instanceof Collection<?> items) {
            for (Object item : items) {
                hash = combine(hash, of(item));
            }
            return mix(hash + 1);
        }
        String text = value instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(value);
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return mix(hash);
    }

    /** That of a part of something, such as a record's third row. A part of what has none has none. */
    public static long combine(long whole, long part) {
        return whole == NONE ? NONE : mix(mix(whole) + part);
    }

    /** The finalizer of SplitMix64. */
    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
