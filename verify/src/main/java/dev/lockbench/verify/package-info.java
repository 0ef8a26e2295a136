/** Finds what breaks a lock: faults aimed at its commands, judged against what it promised. */
@NullMarked
package dev.lockbench.verify;

import org.jspecify.annotations.NullMarked;
