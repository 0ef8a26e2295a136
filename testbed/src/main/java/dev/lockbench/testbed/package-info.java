/** Real Redis servers, arranged in topologies, with the controls that server faults need. */
@NullMarked
package dev.lockbench.testbed;

import org.jspecify.annotations.NullMarked;
