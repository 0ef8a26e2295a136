/** The {@code lockbench} command: options, progress and exit codes. */
@NullMarked
package dev.lockbench.cli;

import org.jspecify.annotations.NullMarked;
