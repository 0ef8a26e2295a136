package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.TestbedException;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** A loopback port that stays ours until released, even while its server is down. */
public record Port(int number, Runnable release) {
  public static final String HOST = "127.0.0.1";

  /** A cluster node also listens this far above its port. */
  static final int BUS_OFFSET = 10_000;

  /** With the bus ports, the range ends below those that systems give to outgoing connections. */
  private static final int FIRST = 10_000;

  /**
   * Claims a free port by binding the UDP port of the same number. That keeps other runs off it, is
   * in no server's way, and ends with this process.
   */
  public static Port claim() {
    IOException refusal = null;
    for (int attempt = 0; attempt < 200; attempt++) {
      int number = FIRST + ThreadLocalRandom.current().nextInt(BUS_OFFSET);
      try {
        return claim(number);
      } catch (IOException e) {
        refusal = e;
      }
    }
    throw new TestbedException(
        "no free port on "
            + HOST
            + " between 10000 and 29999; end what holds them, or use --redis URL",
        Objects.requireNonNull(refusal));
  }

  private static Port claim(int number) throws IOException {
    DatagramSocket claim = new DatagramSocket(address(number));
    try {
      requireFree(number);
      requireFree(number + BUS_OFFSET);
      return new Port(number, claim::close);
    } catch (IOException e) {
      claim.close();
      throw e;
    }
  }

  private static void requireFree(int number) throws IOException {
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(address(number));
    }
  }

  private static InetSocketAddress address(int number) throws IOException {
    return new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), number);
  }
}
