/** The properties, each a pure function of a recorded trial. */
@NullMarked
package dev.lockbench.verify.property;

import org.jspecify.annotations.NullMarked;
