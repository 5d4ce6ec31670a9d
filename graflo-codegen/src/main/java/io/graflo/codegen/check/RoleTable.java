package io.graflo.codegen.check;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The roles of the vertex steps and routers of a level and of the levels below it. */
final class RoleTable {
    private final Map<String, Role> byName = new LinkedHashMap<>();
    private boolean complete = true;

    /**
     * The types that a role stands for.
     *
     * @param fixed those of vertex steps
     * @param all those of routers too
     */
    record Role(Set<String> fixed, Set<String> all) {
        static Role ofType(String type) {
            return new Role(Set.of(type), Set.of(type));
        }
    }

    void add(String name, Collection<String> fixed, Collection<String> all) {
        Role role = byName.computeIfAbsent(name, key -> new Role(new LinkedHashSet<>(), new LinkedHashSet<>()));
        role.fixed().addAll(fixed);
        role.all().addAll(all);
    }

    void addAll(RoleTable inner) {
        inner.byName.forEach((name, role) -> add(name, role.fixed(), role.all()));
        complete &= inner.complete;
    }

    /** Takes note of an error that may hide a role. */
    void doubt() {
        complete = false;
    }

    boolean isComplete() {
        return complete;
    }

    @Nullable
    Role get(String name) {
        return byName.get(name);
    }

    Set<String> names() {
        return byName.keySet();
    }
}
