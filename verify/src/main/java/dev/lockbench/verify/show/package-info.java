/** Turns a violation into something a person takes in at a glance. */
@NullMarked
package dev.lockbench.verify.show;

import org.jspecify.annotations.NullMarked;
