package dev.lockbench.cli;

import static dev.lockbench.cli.LockbenchProcess.BRIEFLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.testbed.owned.Port;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A server with a certificate of its own making, for the address 127.0.0.1 only. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TlsIT {
  private static final String STORE_PASSWORD = "changeit";

  private final Testbed local = Testbeds.local();
  private final Port port = Port.claim();
  private Path temp;
  private Map<String, String> trusting;

  @BeforeAll
  void startServer(@TempDir Path folder) throws Exception {
    temp = folder;
    Path store = temp.resolve("store.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Process generate =
        new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-alias",
                "redis",
                "-keyalg",
                "RSA",
                "-dname",
                "CN=test",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                store.toString(),
                "-storepass",
                STORE_PASSWORD)
            .start();
    assertThat(generate.waitFor()).isZero();
    KeyStore keys = KeyStore.getInstance(store.toFile(), STORE_PASSWORD.toCharArray());
    Map<String, String> settings =
        Map.of(
            "tls-cert-file", pem("CERTIFICATE", keys.getCertificate("redis").getEncoded()),
            "tls-key-file",
                pem("PRIVATE KEY", keys.getKey("redis", STORE_PASSWORD.toCharArray()).getEncoded()),
            "tls-auth-clients", "no");
    local
        .deploy(Layout.SINGLE, 1)
        .masterOf("k")
        .run(
            redis -> {
              settings.forEach(redis::configSet);
              redis.configSet("tls-port", Integer.toString(port.number()));
            });
    trusting =
        Map.of(
            "JAVA_TOOL_OPTIONS",
            "-Djavax.net.ssl.trustStore="
                + store
                + " -Djavax.net.ssl.trustStorePassword="
                + STORE_PASSWORD);
  }

  private String pem(String kind, byte[] content) throws Exception {
    String text =
        "-----BEGIN %s-----\n%s\n-----END %s-----\n"
            .formatted(kind, Base64.getMimeEncoder().encodeToString(content), kind);
    return Files.writeString(temp.resolve(kind + ".pem"), text).toString();
  }

  @AfterAll
  void stopServer() {
    local.close();
    port.release().run();
  }

  @Test
  void benchmarksWithATrustedCertificate() throws Exception {
    try (var run = start("bench set-nx-lua" + BRIEFLY, "127.0.0.1", trusting)) {
      run.expectExit(ExitCode.PASSED);
    }
  }

  @Test
  void verifiesWithATrustedCertificate() throws Exception {
    try (var run = start("verify setnx-expire --budget 0s --faults pause", "127.0.0.1", trusting)) {
      run.expectExit(ExitCode.VIOLATION);
    }
  }

  private LockbenchProcess start(String command, String host, Map<String, String> environment)
      throws Exception {
    return new LockbenchProcess(
        temp, List.of(), command + " --redis rediss://" + host + ":" + port.number(), environment);
  }

  @Test
  void refusesAnUnknownAuthority() throws Exception {
    expectRefusal("127.0.0.1", Map.of());
  }

  @Test
  void refusesACertificateForAnotherName() throws Exception {
    expectRefusal("localhost", trusting);
  }

  private void expectRefusal(String host, Map<String, String> environment) throws Exception {
    try (var run = start("verify set-nx-lua", host, environment)) {
      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output()).contains("TLS failed");
    }
  }
}
