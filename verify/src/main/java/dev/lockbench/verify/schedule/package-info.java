/** Builds schedules from what a lock was seen to send. Pure, and ignorant of any strategy. */
@NullMarked
package dev.lockbench.verify.schedule;

import org.jspecify.annotations.NullMarked;
