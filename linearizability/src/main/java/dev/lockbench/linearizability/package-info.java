/**
 * Checks that a history of concurrent calls is linearizable. Start at {@link
 * dev.lockbench.linearizability.Checker}.
 */
@NullMarked
package dev.lockbench.linearizability;

import org.jspecify.annotations.NullMarked;
