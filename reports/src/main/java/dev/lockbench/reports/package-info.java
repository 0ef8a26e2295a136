/** Turns a run's files into HTML and summaries. Runs nothing. */
@NullMarked
package dev.lockbench.reports;

import org.jspecify.annotations.NullMarked;
