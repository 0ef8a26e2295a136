/** Decides which trials to run, follows up what they find, and adds up the verdicts. */
@NullMarked
package dev.lockbench.verify.explore;

import org.jspecify.annotations.NullMarked;
