/** The user's own Redis, which is looked at and never controlled. */
@NullMarked
package dev.lockbench.testbed.remote;

import org.jspecify.annotations.NullMarked;
