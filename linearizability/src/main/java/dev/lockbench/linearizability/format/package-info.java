/** Reads Jepsen histories from EDN and JSON. */
@NullMarked
package dev.lockbench.linearizability.format;

import org.jspecify.annotations.NullMarked;
