package io.graflo.runtime.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field without which a resource does less than its manifest says.
 *
 * @param anyOf the field, then any others that would serve instead, such as the name that it is renamed to
 * @param identity the identity property, as {@code type.property}, that is always empty without it; or null
 */
public record NeededField(List<String> anyOf, @Nullable String identity) {}
