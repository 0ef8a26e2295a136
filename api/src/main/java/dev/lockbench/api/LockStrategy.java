package dev.lockbench.api;

/** A way of locking with Redis. It needs a constructor without arguments. */
public interface LockStrategy {
  /** Starts one application instance. It must use these addresses and no others. */
  LockClient connect(Endpoints redis) throws Exception;

  /** What the lock needs and offers. The harness fits its trials to them. */
  default Traits traits() {
    return Traits.defaults();
  }
}
