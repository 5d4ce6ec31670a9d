module com.acme.library {
    requires io.graflo.runtime;
}
