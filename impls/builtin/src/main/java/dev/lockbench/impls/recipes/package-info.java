/** Locks made of a few plain commands, as articles describe them, flaws included. */
@NullMarked
package dev.lockbench.impls.recipes;

import org.jspecify.annotations.NullMarked;
