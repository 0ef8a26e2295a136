/** The contents of {@code bench.json}. */
@NullMarked
package dev.lockbench.runformat.bench;

import org.jspecify.annotations.NullMarked;
