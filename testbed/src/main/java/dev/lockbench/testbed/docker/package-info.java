/**
 * Servers in containers. Only this package uses Testcontainers, which is an optional dependency.
 */
@NullMarked
package dev.lockbench.testbed.docker;

import org.jspecify.annotations.NullMarked;
