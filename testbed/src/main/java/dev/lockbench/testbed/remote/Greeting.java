package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.TestbedException;
import java.util.Map;
import redis.clients.jedis.BuilderFactory;
import redis.clients.jedis.Protocol.Command;
import redis.clients.jedis.exceptions.JedisDataException;

/** What a server says of itself to HELLO, which unlike INFO no ACL can forbid. */
record Greeting(String product, String mode, boolean replica) {
  static boolean needsLogin(RemoteNode node) {
    try {
      hello(node);
      return false;
    } catch (JedisDataException e) {
      return String.valueOf(e.getMessage()).startsWith("NOAUTH");
    }
  }

  private static Map<String, Object> hello(RemoteNode node) {
    return BuilderFactory.ENCODED_OBJECT_MAP.build(
        node.call(redis -> redis.sendCommand(Command.HELLO, "2")));
  }

  static Greeting from(RemoteNode node) {
    try {
      Map<String, Object> reply = hello(node);
      return new Greeting(
          ("valkey".equals(reply.get("server")) ? "Valkey " : "Redis ") + reply.get("version"),
          String.valueOf(reply.get("mode")),
          "replica".equals(reply.get("role")));
    } catch (JedisDataException e) {
      String reply = String.valueOf(e.getMessage());
      throw new TestbedException(
          node
              + " "
              + (reply.startsWith("NOAUTH")
                  ? RemoteNode.needsPassword()
                  : "refused HELLO (it must be Redis 6.2 or later, or Valkey): " + reply),
          e);
    }
  }
}
