/** The code that runs in a fork: the JVM that holds one strategy's clients and drives them. */
@NullMarked
package dev.lockbench.bench.worker;

import org.jspecify.annotations.NullMarked;
