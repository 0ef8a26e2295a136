/** The search that judges a history against any model. docs/checker.md explains its shortcuts. */
@NullMarked
package dev.lockbench.linearizability.search;

import org.jspecify.annotations.NullMarked;
