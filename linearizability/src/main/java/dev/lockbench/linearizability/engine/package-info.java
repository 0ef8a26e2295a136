/** What all ways of checking share: their interface, their budget and their answer. */
@NullMarked
package dev.lockbench.linearizability.engine;

import org.jspecify.annotations.NullMarked;
