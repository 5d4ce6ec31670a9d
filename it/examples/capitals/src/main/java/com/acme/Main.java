package com.acme;

import com.acme.atlas.AtlasManifest;
import io.graflo.cli.Cli;

public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(AtlasManifest.INSTANCE, args));
    }
}
