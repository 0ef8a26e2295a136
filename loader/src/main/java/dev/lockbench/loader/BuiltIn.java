package dev.lockbench.loader;

import java.util.Set;

/**
 * A strategy that comes with lockbench.
 *
 * @param profiles the profiles of {@code lockbench run} that include it by default
 * @param variants what may follow its name after an {@code @}
 */
public record BuiltIn(
    String name,
    String className,
    String description,
    Set<String> profiles,
    Set<String> variants) {}
