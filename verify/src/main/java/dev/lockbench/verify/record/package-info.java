/** What a trial recorded: plain data between running a schedule and judging it. */
@NullMarked
package dev.lockbench.verify.record;

import org.jspecify.annotations.NullMarked;
