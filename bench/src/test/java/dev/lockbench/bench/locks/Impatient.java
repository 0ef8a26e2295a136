package dev.lockbench.bench.locks;

import dev.lockbench.api.Traits;

/** Cannot wait. */
public final class Impatient extends Sound {
  @Override
  public Traits traits() {
    return Traits.defaults().withoutWaiting();
  }
}
