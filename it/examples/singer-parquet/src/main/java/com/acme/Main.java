package com.acme;

import com.acme.graph.crm.CrmManifest;
import io.graflo.cli.Cli;
import java.util.List;

/** Runs the tap from the start, then from its stored state, and lists the result. */
public final class Main {
    public static void main(String[] args) {
        for (String command : List.of("build --full --to target/lake", "build --to target/lake", "list --to target/lake")) {
            if (Cli.run(CrmManifest.INSTANCE, command.split(" ")) != Cli.OK) {
                System.exit(1);
            }
        }
    }
}
