package io.graflo.spark.internal;

import io.graflo.ingest.WaitingParcel;
import io.graflo.spi.TypeName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;

/** What one pass gave: the target's own lines, those of a resource, or those of edges that found their ends. */
record LoadLayer(List<LoadTask.Report> reports, JavaRDD<TypeLines> lines, JavaRDD<WaitingParcel> waiting) {
    /** Runs a pass that reads no records. */
    static <T> LoadLayer of(SparkCluster cluster, JavaRDD<T> input, TaskPass.Task<T, LoadTask.Report> task) {
        TaskPass<LoadTask.Report> pass = new TaskPass<>(cluster, input, LoadTask.Report.class, task);
        pass.check();
        return new LoadLayer(pass.reports(), pass.pieces(TypeLines.class), pass.pieces(WaitingParcel.class));
    }

    /** The types that have lines in those layers. */
    static Map<TypeName, TypeVolume> volumes(List<LoadLayer> layers) {
        Map<TypeName, TypeVolume> volumes = new LinkedHashMap<>();
        for (LoadLayer layer : layers) {
            for (LoadTask.Report report : layer.reports) {
                report.volumes().forEach((type, volume) -> volumes.merge(type, volume, TypeVolume::and));
            }
        }
        return volumes;
    }

    long waitingBytes() {
        return reports.stream().mapToLong(LoadTask.Report::waitingBytes).sum();
    }
}
