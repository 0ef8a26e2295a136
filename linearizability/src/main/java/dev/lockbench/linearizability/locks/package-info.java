/** Engines that judge a lock's history in one pass. docs/checker.md gives the argument for each. */
@NullMarked
package dev.lockbench.linearizability.locks;

import org.jspecify.annotations.NullMarked;
