/** A proxy that understands the Redis protocol, so that faults can be aimed at single commands. */
@NullMarked
package dev.lockbench.testbed.proxy;

import org.jspecify.annotations.NullMarked;
