package io.graflo.codegen.java;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Hands out identifiers that are distinct from each other and from the reserved ones. */
public final class NameAllocator {
    private final Set<String> reserved;
    private final UnaryOperator<String> fold;
    private final @Nullable NameAllocator outer;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> claimed = new HashSet<>();
    private final Map<String, Integer> lastSuffix = new HashMap<>();

    private NameAllocator(Set<String> reserved, UnaryOperator<String> fold, @Nullable NameAllocator outer) {
        this.outer = outer;
        this.reserved = reserved;
        this.fold = fold;
    }

    /** A scope for variables or methods. */
    public static NameAllocator of(Set<String> reserved) {
        return new NameAllocator(reserved, UnaryOperator.identity(), null);
    }

    /** A scope for classes, whose files must also differ where letter case counts for nothing. */
    public static NameAllocator ofFiles(Set<String> reserved) {
        return new NameAllocator(reserved, name -> name.toLowerCase(Locale.ROOT), null);
    }

    /** A scope whose identifiers hide none of this one's. */
    public NameAllocator nested() {
        return nested(Set.of());
    }

    /** The same, with more reserved identifiers. */
    public NameAllocator nested(Set<String> alsoReserved) {
        return new NameAllocator(alsoReserved, UnaryOperator.identity(), this);
    }

    /** The identifier itself if it is free; with an underscore if it is a keyword or reserved; else numbered. */
    public String claim(String identifier) {
        String base =
                SourceVersion.isKeyword(identifier) || reserved.contains(identifier) ? identifier + "_" : identifier;
        String name = base;
        while (!isFree(name)) {
            int suffix = lastSuffix.merge(base, 2, (last, first) -> last + 1);
            name = base + (Character.isDigit(base.charAt(base.length() - 1)) ? "_" : "") + suffix;
        }
        taken.add(fold.apply(name));
        claimed.add(name);
        return name;
    }

    /** Whether {@link #claim} would return the identifier as it is. */
    public boolean isFree(String identifier) {
        return !reserved.contains(identifier) && !taken.contains(fold.apply(identifier)) && !hides(identifier);
    }

    private boolean hides(String identifier) {
        return outer != null
                && (outer.claimed.contains(identifier)
                        || outer.reserved.contains(identifier)
                        || outer.hides(identifier));
    }
}
