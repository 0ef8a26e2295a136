/** Adapters for Redisson's locks. */
@NullMarked
package dev.lockbench.impls.redisson;

import org.jspecify.annotations.NullMarked;
