package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.UnsafeField;
import java.text.DateFormat;

/** Refuses a method that several threads would run while they share an object that is not thread-safe. */
record ThreadSafetyCheck(JavaSymbols symbols, Diagnostics diagnostics) {

    /** Checks the method that the manifest names at that place. */
    void check(JavaClass owner, JavaMethod method, SourceSpan span) {
        UnsafeField field = ShippedFunctions.includes(owner) ? null : symbols.unguardedField(owner, method);
        if (field == null) {
            return;
        }
        String message =
                owner.name().simpleName() + "." + method.name() + " runs on several threads, but the static field "
                        + field.owner() + "." + field.name() + (field.place() == null ? "" : " (" + field.place() + ")")
                        + " holds a " + field.unsafeType() + ", which is not thread-safe";
        String hint = "write 'public static synchronized " + method.result() + " " + method.name()
                + "(...)', or make the field a ThreadLocal<" + field.type() + ">"
                + (field.unsafeType().isA(DateFormat.class) ? ", or use a DateTimeFormatter" : "");
        diagnostics.report(DiagnosticCode.NOT_THREAD_SAFE, span, message, hint);
    }
}
