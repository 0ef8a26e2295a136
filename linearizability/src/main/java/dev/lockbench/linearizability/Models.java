package dev.lockbench.linearizability;

import dev.lockbench.linearizability.lease.LeaseModel;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Mutex;
import dev.lockbench.linearizability.model.OwnedMutex;
import dev.lockbench.linearizability.model.Register;
import java.util.LinkedHashMap;
import java.util.Map;

/** The built-in models. */
public final class Models {
  private Models() {}

  public static Map<String, Model<?>> byName() {
    Map<String, Model<?>> models = new LinkedHashMap<>();
    models.put("mutex", new Mutex());
    models.put("owned-mutex", OwnedMutex.PLAIN);
    models.put("reentrant-mutex", OwnedMutex.REENTRANT);
    models.put("fenced-mutex", OwnedMutex.FENCED);
    models.put("lease", new LeaseModel());
    models.put("register", Register.READ_WRITE);
    models.put("cas-register", Register.COMPARE_AND_SET);
    return models;
  }
}
