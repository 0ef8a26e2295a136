package dev.lockbench.testbed.owned;

import java.util.List;
import java.util.Map;

/** A place where server programs run and reach each other at 127.0.0.1. */
public interface ServerHost extends AutoCloseable {
  /** Ports for the servers of one deployment. */
  List<Port> claimPorts(int count);

  /**
   * Starts a server in the host's working folder, without waiting for it.
   *
   * @param files written to the folder first, by name
   * @param log gets the server's output, and its end
   * @return what kills the server
   */
  Runnable start(int port, Map<String, String> files, List<String> arguments, ServerLog log);

  /** How the servers run. */
  String description();

  @Override
  void close();
}
