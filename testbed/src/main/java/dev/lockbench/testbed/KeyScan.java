package dev.lockbench.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

/** Finds a run's keys with SCAN, which does not block a server that others use. */
final class KeyScan {
  private KeyScan() {}

  static List<String> names(Jedis redis, String containing) {
    return scan(redis, containing).stream().map(key -> new String(key, UTF_8)).distinct().toList();
  }

  static void remove(Jedis redis, String containing) {
    List<byte[]> keys = scan(redis, containing);
    try (Pipeline pipeline = redis.pipelined()) {
      // One key a command, since a cluster refuses one that spans slots.
      List<Response<Long>> replies = keys.stream().map(pipeline::del).toList();
      pipeline.sync();
      replies.forEach(Response::get);
    }
  }

  private static List<byte[]> scan(Jedis redis, String containing) {
    if (containing.isEmpty()) {
      throw new IllegalArgumentException("An empty text would match every key");
    }
    String literal = containing.replaceAll("[*?\\[\\]\\\\]", "\\\\$0");
    ScanParams params = new ScanParams().match("*" + literal + "*").count(1000);
    List<byte[]> keys = new ArrayList<>();
    byte[] cursor = ScanParams.SCAN_POINTER_START_BINARY;
    ScanResult<byte[]> page;
    do {
      page = redis.scan(cursor, params);
      keys.addAll(page.getResult());
      cursor = page.getCursorAsBytes();
    } while (!page.isCompleteIteration());
    return keys;
  }
}
