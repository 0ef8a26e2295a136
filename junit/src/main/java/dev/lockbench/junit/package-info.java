/** Verifies a lock from a JUnit test in its own project. */
@NullMarked
package dev.lockbench.junit;

import org.jspecify.annotations.NullMarked;
