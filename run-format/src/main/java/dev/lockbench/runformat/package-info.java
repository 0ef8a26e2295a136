/** The files of a run folder: their version, reading and writing. */
@NullMarked
package dev.lockbench.runformat;

import org.jspecify.annotations.NullMarked;
