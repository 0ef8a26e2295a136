/** The lease model: a lock is judged against what it promised each holder. */
@NullMarked
package dev.lockbench.linearizability.lease;

import org.jspecify.annotations.NullMarked;
