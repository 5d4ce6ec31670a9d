package com.acme;

import com.acme.shop.ShopManifest;
import io.graflo.cli.Cli;

public final class Main {
    public static void main(String[] args) {
        System.exit(Cli.run(ShopManifest.INSTANCE, args));
    }
}
