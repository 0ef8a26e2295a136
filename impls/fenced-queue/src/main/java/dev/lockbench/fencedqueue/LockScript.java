package dev.lockbench.fencedqueue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** lock.lua, and the name by which Redis caches it. */
final class LockScript {
  static final String SOURCE;
  static final String SHA;

  static {
    try (InputStream in = LockScript.class.getResourceAsStream("lock.lua")) {
      byte[] bytes = in.readAllBytes();
      SOURCE = new String(bytes, StandardCharsets.UTF_8);
      SHA = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes));
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new IllegalStateException("cannot load lock.lua", e);
    }
  }

  private LockScript() {}
}
