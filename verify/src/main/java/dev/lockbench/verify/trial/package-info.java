/** Runs one schedule against real servers and records what happens. Judges nothing. */
@NullMarked
package dev.lockbench.verify.trial;

import org.jspecify.annotations.NullMarked;
