/** Measures what strategies cost. {@link dev.lockbench.bench.Benchmark} is the way in. */
@NullMarked
package dev.lockbench.bench;

import org.jspecify.annotations.NullMarked;
