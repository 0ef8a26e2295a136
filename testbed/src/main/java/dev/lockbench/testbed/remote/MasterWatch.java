package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Info;
import dev.lockbench.testbed.TestbedException;
import java.util.Map;
import java.util.Optional;
import redis.clients.jedis.exceptions.JedisDataException;

/**
 * Notices when one of the user's masters may have forgotten keys, for which no lock is to blame.
 */
record MasterWatch(RemoteNode master, Info atStart) {
  static MasterWatch begin(RemoteNode master) {
    return new MasterWatch(master, info(master));
  }

  Optional<String> loss() {
    try {
      if (Greeting.from(master).replica()) {
        return Optional.of(master + " is no longer a master");
      }
      Info now = info(master);
      if (changed(now, "run_id")) {
        return Optional.of(master + " was restarted or replaced");
      }
      return changed(now, "evicted_keys")
          ? Optional.of(master + " evicted keys")
          : Optional.empty();
    } catch (TestbedException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  private boolean changed(Info now, String field) {
    return !now.get(field).equals(atStart.get(field));
  }

  private static Info info(RemoteNode master) {
    try {
      return master.call(redis -> Info.of(redis, "default"));
    } catch (JedisDataException forbidden) {
      return new Info(Map.of());
    }
  }
}
