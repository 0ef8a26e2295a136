package dev.lockbench.cli;

import dev.lockbench.runformat.Labelled;

/** How much a run covers. */
enum Profile implements Labelled {
  SMOKE,
  QUICK,
  FULL
}
