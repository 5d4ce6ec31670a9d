package io.graflo.bench.local;

import io.graflo.bench.Data;
import io.graflo.bench.Workload;
import io.graflo.bench.graph.packages.Maintainer;
import io.graflo.bench.graph.packages.MaintainerToPackage;
import io.graflo.bench.graph.packages.Package;
import io.graflo.bench.graph.packages.PackageToPackage;
import io.graflo.bench.graph.packages.PackagesSink;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Resource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Casts the package index, and prints how many vertices and edges it gives, and how many of them differ. */
final class PackageCounts implements PackagesSink {
    private final Map<String, List<Object>> found = new TreeMap<>();

    static void run() throws IOException {
        PackageCounts counts = new PackageCounts();
        Resource resource = Workload.PACKAGES.resource();
        Records.forEach(Data.file(Workload.PACKAGES, Data.PACKAGES), record -> resource.cast(record, counts));
        System.out.printf(Locale.ROOT, "%-36s %9s %9s%n", "", "emitted", "distinct");
        counts.found.forEach((name, all) ->
                System.out.printf(Locale.ROOT, "%-36s %,9d %,9d%n", name, all.size(), new HashSet<>(all).size()));
    }

    @Override
    public void package_(Package vertex) {
        add("package", vertex);
        add("package, by name", vertex.name());
    }

    @Override
    public void maintainer(Maintainer vertex) {
        add("maintainer", vertex);
        add("maintainer, by email", vertex.email());
    }

    @Override
    public void packageToPackage(PackageToPackage edge) {
        add("package -> package", edge);
        add("package -> package, " + edge.relationName(), edge);
    }

    @Override
    public void maintainerToPackage(MaintainerToPackage edge) {
        add("maintainer -> package", edge);
    }

    @Override
    public void failure(Failure failure) {
        add("failures", failure);
    }

    private void add(String name, Object value) {
        found.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }
}
