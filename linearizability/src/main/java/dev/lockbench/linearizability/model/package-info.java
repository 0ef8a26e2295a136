/** Models: what an object does when it is called one call at a time. */
@NullMarked
package dev.lockbench.linearizability.model;

import org.jspecify.annotations.NullMarked;
