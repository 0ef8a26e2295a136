package dev.lockbench.bench.worker;

import java.io.Serializable;

/** Something for a fork to do. It is sent there, carried out, and its answer is sent back. */
public interface Request<A extends Serializable> extends Serializable {
  A execute(Worker worker) throws Exception;
}
