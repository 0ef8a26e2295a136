/** What verifying leaves in a run folder: verdicts, counterexamples and their schedules. */
@NullMarked
package dev.lockbench.runformat.verify;

import org.jspecify.annotations.NullMarked;
