package io.graflo.bench;

import io.graflo.bench.graph.events.EventsManifest;
import io.graflo.bench.graph.packages.PackagesManifest;
import io.graflo.bench.graph.prices.PricesManifest;
import io.graflo.cli.Cli;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import java.util.Arrays;
import java.util.Locale;

/** A manifest with one resource of the same name. */
public enum Workload {
    /** A CSV row of 11 strings: a rename, a date, three dressed numbers and a filter. */
    PRICES,
    /** A JSON line with 10 camelCase keys: a key transform, four calls and a relation from data. */
    EVENTS,
    /** Nested JSON: a package, its maintainer, and its dependencies under keys that name the relation. */
    PACKAGES;

    /** The command line of a user's program: the workload's name, then the arguments of {@link Cli}. */
    public static void main(String[] arguments) {
        System.exit(Cli.run(named(arguments[0]).manifest(), Arrays.copyOfRange(arguments, 1, arguments.length)));
    }

    /** The workload with that {@link #id}. */
    public static Workload named(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    /** The name of its manifest and resource. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its compiled manifest. */
    public Manifest manifest() {
        return switch (this) {
            case PRICES -> PricesManifest.INSTANCE;
            case EVENTS -> EventsManifest.INSTANCE;
            case PACKAGES -> PackagesManifest.INSTANCE;
        };
    }

    /** Its resource. */
    public Resource resource() {
        return manifest().resource(id());
    }
}
