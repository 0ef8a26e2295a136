/** A fenced, fair and fast Redis lock. Start from {@link dev.lockbench.fencedqueue.FencedQueue}. */
@NullMarked
package dev.lockbench.fencedqueue;

import org.jspecify.annotations.NullMarked;
