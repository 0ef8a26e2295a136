/** The adapter for the fenced-queue library. */
@NullMarked
package dev.lockbench.impls.fencedqueue;

import org.jspecify.annotations.NullMarked;
