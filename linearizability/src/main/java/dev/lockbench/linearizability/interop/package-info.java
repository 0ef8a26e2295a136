/** Clojure in this process: models written in it, and Knossos. Nothing else loads Clojure. */
@NullMarked
package dev.lockbench.linearizability.interop;

import org.jspecify.annotations.NullMarked;
