package io.graflo.spark.graph;

import io.graflo.ingest.WaitingParcel;
import io.graflo.spark.job.Cluster;
import io.graflo.spark.job.Pass;
import io.graflo.spi.TypeName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;

/** What one pass gave: the target's own lines, those of a resource, or those of edges that found their ends. */
record Layer(List<Share.Report> reports, JavaRDD<Packed> lines, JavaRDD<WaitingParcel> waiting) {
    /** Runs a pass that reads no records. */
    static <T> Layer of(Cluster cluster, JavaRDD<T> input, Pass.Task<T, Share.Report> task) {
        Pass<Share.Report> pass = new Pass<>(cluster, input, Share.Report.class, task);
        pass.check();
        return new Layer(pass.reports(), pass.pieces(Packed.class), pass.pieces(WaitingParcel.class));
    }

    /** The types that have lines in those layers. */
    static Map<TypeName, Volume> volumes(List<Layer> layers) {
        Map<TypeName, Volume> volumes = new LinkedHashMap<>();
        for (Layer layer : layers) {
            for (Share.Report report : layer.reports) {
                report.volumes().forEach((type, volume) -> volumes.merge(type, volume, Volume::and));
            }
        }
        return volumes;
    }

    long waitingBytes() {
        return reports.stream().mapToLong(Share.Report::waitingBytes).sum();
    }
}
