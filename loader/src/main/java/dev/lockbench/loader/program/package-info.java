/** Locks in any language: a process for each client, speaking JSON lines. */
@NullMarked
package dev.lockbench.loader.program;

import org.jspecify.annotations.NullMarked;
