/** Makes one JVM look like many: statics, a wall clock, a process id and thread ids for each. */
@NullMarked
package dev.lockbench.loader.isolation;

import org.jspecify.annotations.NullMarked;
