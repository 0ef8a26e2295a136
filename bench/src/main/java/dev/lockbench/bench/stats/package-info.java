/** The statistics that turn what was recorded into figures. Pure functions. */
@NullMarked
package dev.lockbench.bench.stats;

import org.jspecify.annotations.NullMarked;
