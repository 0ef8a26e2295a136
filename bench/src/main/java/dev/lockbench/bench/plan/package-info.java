/** What a benchmark is to cover, and how long it may take. */
@NullMarked
package dev.lockbench.bench.plan;

import org.jspecify.annotations.NullMarked;
