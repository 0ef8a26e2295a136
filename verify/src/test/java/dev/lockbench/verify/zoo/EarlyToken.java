package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** A fencing token is drawn apart from the grant. */
interface EarlyToken {
  /** A hold with its token. */
  record Fenced(Hold hold, long number) implements Hold {
    @Override
    public OptionalLong token() {
      return OptionalLong.of(number);
    }

    @Override
    public void release() throws Exception {
      hold.release();
    }
  }

  /** A lock that says it has tokens. */
  abstract class WithTokens extends SoundLock {
    @Override
    public Traits traits() {
      return Traits.defaults().withTokens();
    }
  }

  /** A client that is overtaken between the two commands gets the lock with the older token. */
  final class Faulty extends WithTokens {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      long token = redis.incr(key + ":token");
      return super.attempt(key, owner, lease).map(hold -> new Fenced(hold, token));
    }
  }

  /** One script grants and counts. */
  final class Twin extends WithTokens {
    private static final Lua TAKE = Lua.named("take-and-count");

    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) {
      long token = TAKE.run(redis, key, owner, lease.toMillis());
      return token == 0 ? Optional.empty() : Optional.of(new Fenced(() -> free(key, owner), token));
    }
  }
}
