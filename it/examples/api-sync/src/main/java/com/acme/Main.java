package com.acme;

import com.acme.graph.tracker.Ticket;
import com.acme.graph.tracker.TicketAssignedToPerson;
import com.acme.graph.tracker.TrackerManifest;
import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;

/** A tracker changes over two days, and the same load follows each. */
public final class Main {
    public static void main(String[] args) throws IOException {
        String graph = Files.createTempDirectory(Path.of("target"), "graph").toString();
        try (TrackerApi tracker = new TrackerApi()) {
            RunOptions options = RunOptions.builder()
                    .environment(Map.of("GRAFLO_TRACKER_URL", tracker.url(), "GRAFLO_TRACKER_TOKEN", "example"))
                    .logging(false)
                    .build();

            tracker.save(1, "Login fails", "ada");
            tracker.save(2, "Slow search", "ada", "bo");
            tracker.save(3, "Typo", "bo");
            new Ingest(TrackerManifest.INSTANCE, graph).run(options);
            print(graph);

            tracker.nextDay();
            tracker.save(2, "Search times out", "cy");
            tracker.delete(3);
            new Ingest(TrackerManifest.INSTANCE, graph).run(options);
            print(graph);
        }
    }

    private static void print(String directory) {
        try (StoredGraph graph = StoredGraph.open(TrackerManifest.INSTANCE, directory)) {
            for (Ticket ticket : graph.vertices(Ticket.class).sorted(Comparator.comparing(Ticket::id)).toList()) {
                System.out.println("ticket " + ticket.id() + ": " + ticket.title() + " "
                        + graph.edgesFrom(ticket, TicketAssignedToPerson.class)
                                .map(edge -> edge.targetVertex().login())
                                .sorted()
                                .toList());
            }
        }
    }
}
