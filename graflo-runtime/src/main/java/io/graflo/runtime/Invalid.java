package io.graflo.runtime;

/**
 * A result that fails a call. Returning it from a function whose result type is {@code Object} costs far less than
 * throwing, which matters when bad values are common.
 *
 * @param cause what is wrong with the value, which need not be repeated here
 */
public record Invalid(String cause) {}
