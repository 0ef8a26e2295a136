/** Turns a STRATEGY argument into clients: in this JVM, or as child processes. */
@NullMarked
package dev.lockbench.loader;

import org.jspecify.annotations.NullMarked;
