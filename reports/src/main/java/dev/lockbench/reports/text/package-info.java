/** How figures, commands and users' text are written in each kind of output. */
@NullMarked
package dev.lockbench.reports.text;

import org.jspecify.annotations.NullMarked;
