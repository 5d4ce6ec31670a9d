package com.acme;

import com.acme.graph.plant.InspectionsResource;
import com.acme.graph.plant.PlantManifest;
import com.acme.graph.plant.TechnicianInspectedMachine;
import io.graflo.runtime.Graph;
import java.util.List;

public final class Main {
    public static void main(String[] args) {
        List<Inspection> log = List.of(
                new Inspection("lyon-007", "a. moreau", 158.0, 3.0, 4.0),
                new Inspection("Lyon-7", "j.silva ", 171.3, 5.0, 12.0),
                new Inspection("porto-12", "j.silva", 98.6, 0.0, 1.5),
                new Inspection("unreadable", "j.silva", 70.0, 0.0, 0.0));
        InspectionsResource inspections = InspectionsResource.INSTANCE;
        Graph graph = new Graph(PlantManifest.INSTANCE).load(inspections, log);

        for (TechnicianInspectedMachine edge : graph.edges(TechnicianInspectedMachine.class)) {
            System.out.println(edge.sourceVertex().login() + " inspected " + edge.targetVertex() + ": " + edge.celsius()
                    + " C, vibration " + edge.vibration());
        }
        graph.failures().forEach(System.out::println);
    }
}
