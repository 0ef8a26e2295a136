/** What changed between a baseline run and a later one. */
@NullMarked
package dev.lockbench.reports.compare;

import org.jspecify.annotations.NullMarked;
