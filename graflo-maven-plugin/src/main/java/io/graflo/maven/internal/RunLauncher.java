package io.graflo.maven.internal;

import java.util.Arrays;

/**
 * The main class of the JVM that the goal {@code run} starts. The command line and the manifest are the project's, so
 * they are found by name.
 */
public final class RunLauncher {
    private RunLauncher() {}

    /** Takes the name of the manifest's class, then the command line. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Object manifest = Class.forName(args[0]).getField("INSTANCE").get(null);
        Object status = Class.forName("io.graflo.cli.Cli")
                .getMethod("run", Class.forName(ManifestClasses.INTERFACE), String[].class)
                .invoke(null, manifest, Arrays.copyOfRange(args, 1, args.length));
        System.exit((Integer) status);
    }
}
