package io.graflo.files.api;

import java.io.Serial;

/** Why an endpoint cannot be read on. It may quote the server, so {@link EndpointReader} masks it, and adds the place. */
final class ApiFault extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    ApiFault(String message) {
        super(message, null, false, false);
    }
}
