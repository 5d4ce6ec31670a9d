package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.flow.Value;
import io.graflo.codegen.model.Level;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.symbol.JavaSymbols;
import java.util.Collections;
import java.util.IdentityHashMap;

/** Binds a manifest to Java. */
public final class Binder {
    private Binder() {}

    /** Reports what can be proved wrong with the manifest's calls and fields. The manifest may have errors already. */
    public static BoundManifest bind(ManifestModel manifest, JavaSymbols symbols, Diagnostics diagnostics) {
        CallBinder calls = new CallBinder(symbols, diagnostics);
        manifest.namedFunctions().forEach(calls::checkEntry);
        for (ResourceModel resource : manifest.resources()) {
            resource.types().forEach(step -> walk(step, calls));
            walk(resource.pipeline(), calls);
        }
        return new BoundManifest(calls.bound(), new IdentityHashMap<>());
    }

    private static void walk(Level level, CallBinder calls) {
        level.descends().forEach(descend -> walk(descend.level(), calls));
        level.transforms().forEach(step -> walk(step, calls));
    }

    private static void walk(Transform transform, CallBinder calls) {
        if (transform instanceof Transform.OnKeys step) {
            calls.keys(step);
        } else if (transform instanceof Transform.OnValues step && step.function() != null) {
            for (Transform.Call call : step.calls()) {
                calls.call(step, call, step.function(), Collections.nCopies(call.arity(), Value.ANY));
            }
        }
    }
}
