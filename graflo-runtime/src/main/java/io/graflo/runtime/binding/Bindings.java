package io.graflo.runtime.binding;

import java.util.List;

/** The connectors of a manifest, in written order, with templates and references resolved. */
public record Bindings(List<Connector> connectors) {
    /** The connectors that feed a resource. */
    public List<Connector> of(String resource) {
        return connectors.stream()
                .filter(connector -> connector.resources().contains(resource))
                .toList();
    }
}
