/** Arranges servers that are ours to kill into layouts, wherever they run. */
@NullMarked
package dev.lockbench.testbed.owned;

import org.jspecify.annotations.NullMarked;
