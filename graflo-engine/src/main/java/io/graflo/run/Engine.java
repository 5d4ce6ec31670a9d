package io.graflo.run;

import io.graflo.spi.RunStoppedException;
import java.util.ServiceLoader;

/** Where a command does its work. Engines other than the local one are found through {@link ServiceLoader}. */
public interface Engine {
    /** The name of the engine that runs in this JVM. */
    String LOCAL = "local";

    /** What {@code --engine} calls it. */
    String name();

    /**
     * The engine of that name, which the module {@code graflo-NAME} provides unless it is the local one.
     *
     * @param what needs it, as the start of a message
     * @throws RunStoppedException if its module is not there
     */
    static <E extends Engine> E find(Class<E> type, E local, String name, String what) {
        if (name.equals(LOCAL)) {
            return local;
        }
        for (E engine : ServiceLoader.load(type)) {
            if (engine.name().equals(name)) {
                return engine;
            }
        }
        throw RunStoppedException.missingModule(what, "graflo-" + name);
    }
}
