/** Histories as plain data: who called what, when, and with which outcome. */
@NullMarked
package dev.lockbench.linearizability.history;

import org.jspecify.annotations.NullMarked;
