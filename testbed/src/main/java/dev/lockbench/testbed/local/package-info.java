/** Servers as processes of this machine. */
@NullMarked
package dev.lockbench.testbed.local;

import org.jspecify.annotations.NullMarked;
