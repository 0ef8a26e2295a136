/** What a lock implements to be verified and benchmarked. */
@NullMarked
package dev.lockbench.api;

import org.jspecify.annotations.NullMarked;
