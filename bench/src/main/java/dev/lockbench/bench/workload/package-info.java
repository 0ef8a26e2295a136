/** What load to put on a lock, and the file in which users describe their own. */
@NullMarked
package dev.lockbench.bench.workload;

import org.jspecify.annotations.NullMarked;
