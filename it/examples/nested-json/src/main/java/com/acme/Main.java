package com.acme;

import com.acme.freight.FreightManifest;
import com.acme.freight.ShipmentsResource;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Graph;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

public final class Main {
    public static void main(String[] args) throws IOException {
        List<Map<String, Object>> shipments;
        try (InputStream json = Main.class.getResourceAsStream("/shipments.json")) {
            shipments = new JsonMapper().readValue(json, new TypeReference<>() {});
        }
        Graph graph = new Graph(FreightManifest.INSTANCE).load(ShipmentsResource.INSTANCE, shipments);

        for (Edge edge : graph.edges()) {
            System.out.println(edge.sourceVertex() + " " + edge.relationName() + " " + edge.targetVertex());
        }
    }
}
