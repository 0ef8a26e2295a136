/** The adapter for ShedLock. */
@NullMarked
package dev.lockbench.impls.shedlock;

import org.jspecify.annotations.NullMarked;
