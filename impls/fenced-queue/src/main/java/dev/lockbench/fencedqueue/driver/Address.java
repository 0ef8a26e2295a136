package dev.lockbench.fencedqueue.driver;

/** Where a server listens. */
public record Address(String host, int port) {
  /** Reads {@code host:port}. */
  public static Address parse(String text) {
    int colon = text.lastIndexOf(':');
    if (colon < 0 || !text.substring(colon + 1).matches("[0-9]{1,5}")) {
      throw new IllegalArgumentException("'" + text + "' is not an address: write host:port");
    }
    return new Address(text.substring(0, colon), Integer.parseInt(text.substring(colon + 1)));
  }

  /** Redis leaves out the host when it means the one that the client asked. */
  public Address relativeTo(Address asked) {
    return host.isEmpty() ? new Address(asked.host, port) : this;
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
